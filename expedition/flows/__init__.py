"""What is asked and in what order, with no UI. A front end draws each step and answers it."""
