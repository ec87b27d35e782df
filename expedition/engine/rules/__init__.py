"""What each row of the chart asks and does. No rule ever sets the phase."""
