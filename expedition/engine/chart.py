"""The one table that holds every change of phase.

A phase with somebody in the queue is a decision, and its `on` rows are the legal moves. With the
queue empty it moves on by itself, down the first `then` row whose guard holds. Guards and offers
are pure.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from expedition.engine import moves as m
from expedition.engine.chair import Chair
from expedition.engine.member import Member
from expedition.engine.phases import Phase as P
from expedition.engine.rules import (
    agenda,
    camp,
    ceremonies,
    claims,
    consequences,
    death,
    dilemmas,
    election,
    fibs,
    hearing,
    homecoming,
    hunt,
    kitty,
    minutes,
    outcomes,
    pacts,
    passage,
    regard,
    research,
    site,
    stages,
    stymie,
    talks,
    telling,
    things,
    veto,
)

M = TypeVar("M", bound=m.Move)
Guard = Callable[[Chair], bool]


class Row(NamedTuple):
    sources: tuple[P, ...]
    move: type[m.Move] | None  # None for a row that fires by itself
    dest: P | None  # None stays in the phase
    when: Guard | None
    do: Callable[..., Any] | None
    offers: Callable[[Chair], Sequence[m.Move]] | None = None  # None if the move has no fields


def then(
    source: P | tuple[P, ...],
    dest: P,
    do: Callable[[Chair], None] | None = None,
    *,
    when: Guard | None = None,
) -> Row:
    return Row(source if isinstance(source, tuple) else (source,), None, dest, when, do)


def on(
    source: P | tuple[P, ...],
    move: type[M],
    do: Callable[[Chair, Member, M], None] | None = None,
    offers: Callable[[Chair], Sequence[M]] | None = None,
    *,
    to: P | None = None,
    when: Guard | None = None,
) -> Row:
    return Row(source if isinstance(source, tuple) else (source,), move, to, when, do, offers)


BETWEEN_HAZARDS = (P.BACKING, P.CLAIM, P.HUNT, P.CAMP)
LISTENING = (P.OBJECTION, P.INTERRUPTION, P.AID)
IN_A_STAGE = (
    *BETWEEN_HAZARDS,
    *LISTENING,
    *(P.BURDEN, P.BOAST, P.DETAIL, P.RENEWAL, P.SICKNESS, P.SPOILS),
    *(P.STAT, P.TELLING, P.QUESTION, P.LOSS, P.EULOGY, P.WAGER, P.ESCAPE),
)

CHART: dict[str, tuple[Row, ...]] = {
    "The lounge": (
        then(P.OPENING, P.ELECTION, election.begin, when=election.is_wanted),
        then(P.OPENING, P.DRINK, ceremonies.open_lounge),
        on(P.ELECTION, m.Tell, election.tell, election.tellings),
        on(P.ELECTION, m.Pass),
        then(P.ELECTION, P.DRINK, ceremonies.open_lounge),
        on(P.DRINK, m.Say, ceremonies.raise_glass, ceremonies.sayings),
        then(P.DRINK, P.QUIRK, ceremonies.call_for_quirks),
        on(P.QUIRK, m.Say, ceremonies.bestow_quirk, ceremonies.sayings),
        then(P.QUIRK, P.LEGEND, research.begin),
        on(P.LEGEND, m.ChooseLegend, research.settle_legend, research.legends, to=P.SITE_NAME),
        on(P.SITE_NAME, m.Say, research.name_site, ceremonies.sayings),
        then(P.SITE_NAME, P.ROUTE, research.begin_route),
        on(P.ROUTE, m.ChooseLeg, research.choose_leg, research.legs),
        then(P.ROUTE, P.RESEARCH, research.lay_out_site),
        on(P.RESEARCH, m.Research, research.pick_hazard, research.hazards),
        on(
            P.RESEARCH,
            m.Invent,
            research.invent_hazard,
            research.inventions,
            when=research.is_a_choice,
        ),
        then(P.RESEARCH, P.PACKING, research.close),
        on(P.PACKING, m.Pack, things.pack, things.packings),
        then(P.PACKING, P.FIRST_TOAST, ceremonies.call_for_first_toast),
        on(P.FIRST_TOAST, m.Say, ceremonies.speak, ceremonies.sayings),
        then(P.FIRST_TOAST, P.RECESS, ceremonies.drink_first_toast),
    ),
    "Sessions and home": (
        on(P.RECESS, m.GoOn),
        on(P.RECESS, m.Adjourn, ceremonies.adjourn),
        then(P.RECESS, P.NEXT_STAGE, ceremonies.open_session, when=ceremonies.journey_is_next),
        then(P.RECESS, P.NEXT_HAZARD, ceremonies.open_session),
        then(
            (P.NEXT_STAGE, P.NEXT_HAZARD),
            P.PRESS,
            homecoming.come_home,
            when=homecoming.has_turned_back,
        ),
        then(P.NEXT_STAGE, P.DILEMMA, dilemmas.call_for_votes, when=dilemmas.is_open),
        then(
            P.NEXT_STAGE, P.NEXT_STAGE, agenda.tell_story_between, when=agenda.story_comes_between
        ),
        then(P.NEXT_STAGE, P.PRESS, homecoming.come_home, when=stages.none_left),
        then(P.NEXT_STAGE, P.NEXT_STAGE, pacts.test, when=pacts.test_is_due),
        then(P.NEXT_STAGE, P.RECESS, stages.leave_cliffhanger, when=stages.cliffhanger_is_next),
        then(P.NEXT_STAGE, P.NEXT_HAZARD, stages.open_finale, when=stages.finale_is_next),
        then(P.NEXT_STAGE, P.ARGUMENT, stages.open_next),
        on(P.PRESS, m.Stress, homecoming.stress, homecoming.angles),
        then(P.PRESS, P.LAST_TOAST, homecoming.name_winners),
        on(P.LAST_TOAST, m.Say, ceremonies.speak, ceremonies.sayings),
        then(P.LAST_TOAST, P.ENDED, homecoming.drink_last_toast),
    ),
    "A stage": (
        then(P.ARGUMENT, P.BURDEN, passage.take_the_lead, when=passage.lead_goes_round),
        then(P.ARGUMENT, P.NEXT_HAZARD, passage.stumble, when=passage.nobody_may_lead),
        then(P.ARGUMENT, P.BACKING, passage.open_argument),
        on(P.BACKING, m.Back, passage.back, passage.backings),
        then(P.BACKING, P.BURDEN, passage.choose_leader),
        on(P.BURDEN, m.Pass),
        on(P.BURDEN, m.Drop, passage.drop, passage.drops),
        then(P.BURDEN, P.PASSAGE, passage.roll),
        then(P.PASSAGE, P.FRAMING, passage.meet_encounter, when=passage.encounter_is_due),
        then(P.PASSAGE, P.ARGUMENT, passage.wander, when=passage.is_lost),
        then(P.PASSAGE, P.NEXT_HAZARD),
        then(P.NEXT_HAZARD, P.ENTERING, claims.take_up, when=claims.one_is_due),
        then(P.NEXT_HAZARD, P.DILEMMA, dilemmas.call_for_votes, when=dilemmas.is_open),
        then(P.NEXT_HAZARD, P.ORDER_OF_BUSINESS, consequences.redeal),
        then(P.ORDER_OF_BUSINESS, P.BOAST, claims.find_claimant, when=claims.are_wanted),
        then(P.ORDER_OF_BUSINESS, P.NEXT_HAZARD, agenda.tell_story, when=agenda.story_is_next),
        then(P.ORDER_OF_BUSINESS, P.STAGE_END, when=stages.is_closed),
        then(P.ORDER_OF_BUSINESS, P.NEXT_HAZARD, stages.close, when=stages.all_told),
        then(
            P.ORDER_OF_BUSINESS, P.TAKEN_AS_READ, hearing.take_as_read, when=hearing.some_are_next
        ),
        then(P.ORDER_OF_BUSINESS, P.NEXT_HAZARD, claims.choose_next),
        then(P.TAKEN_AS_READ, P.AID, hearing.hear_after_all, when=hearing.one_was_given_up),
        then(P.TAKEN_AS_READ, P.NEXT_HAZARD),
        on(P.BOAST, m.TakeBoast, claims.take_boast, to=P.NEXT_HAZARD),
        on(P.BOAST, m.Duck, minutes.duck, when=claims.may_duck),
        then(P.BOAST, P.CLAIM, claims.call_claimant),
        on(P.CLAIM, m.Claim, claims.claim, claims.claims, to=P.NEXT_HAZARD),
        on(P.DILEMMA, m.Choose, dilemmas.choose, dilemmas.options),
        then(P.DILEMMA, P.NEXT_STAGE, dilemmas.close, when=dilemmas.was_between_stages),
        then(P.DILEMMA, P.NEXT_HAZARD, dilemmas.close),
        then(P.STAGE_END, P.PACT, pacts.offer, when=pacts.is_due),
        on(P.PACT, m.Accept, pacts.accept),
        on(P.PACT, m.Pass, pacts.refuse),
        then(P.PACT, P.STAGE_END),
        then(P.STAGE_END, P.NEXT_STAGE, when=camp.is_not_due),
        then(P.STAGE_END, P.NEXT_STAGE, camp.lose, when=camp.is_cut_off),
        then(P.STAGE_END, P.TALK, talks.begin, when=talks.is_due),
        then(P.STAGE_END, P.CAMP, camp.pitch),
        on(P.TALK, m.Answer, talks.answer, talks.answers),
        then(P.TALK, P.CAMP, camp.pitch),
        on(P.CAMP, m.Rest, camp.choose_rest, camp.rests),
        then(P.CAMP, P.SPOILS, camp.roll_for_rest, when=camp.has_a_night_roll),
        then(P.CAMP, P.NEXT_STAGE),
    ),
    "The site": (
        then(P.ENTERING, P.FRAMING, when=site.on_route),
        then(P.ENTERING, P.DETAIL, site.enter),
        on(P.DETAIL, m.Say, site.give_detail, ceremonies.sayings),
        then(P.DETAIL, P.RENEWAL, site.call_for_renewal),
        on(P.RENEWAL, m.Pass),
        on(P.RENEWAL, m.Renew, site.renew, site.renewals),
        then(P.RENEWAL, P.SICKNESS, site.call_the_worsening),
        on(P.SICKNESS, m.LoseDie, death.lose_die, death.stat_losses),
        then(P.SICKNESS, P.EULOGY),
        then(P.AFTERMATH, P.PASSAGE, site.delve_after_hazard, when=outcomes.was_encounter),
        then(P.AFTERMATH, P.HUNT, hunt.offer),
        on(P.HUNT, m.Pass),
        on(P.HUNT, m.Hunt, hunt.slip_off),
        then(P.HUNT, P.SPOILS),
        on(P.SPOILS, m.TakeDesire, hunt.take_desire, when=hunt.may_take_desire),
        on(P.SPOILS, m.TakeCurio, hunt.take_curio, when=hunt.may_take_curio),
        on(P.SPOILS, m.Pass),
        then(P.SPOILS, P.SPOILS, hunt.roll, when=hunt.someone_is_hunting),
        then(P.SPOILS, P.NEXT_STAGE, when=camp.is_over),
        then(P.SPOILS, P.NEXT_HAZARD),
    ),
    "A hazard": (
        then(P.FRAMING, P.STAT, veto.frame),
        on(P.STAT, m.NameStat, veto.name_stat, veto.stats, to=P.OBJECTION),
        on(P.OBJECTION, m.Pass, veto.let_stand),
        on(P.OBJECTION, m.Object, veto.object_to),
        then(P.OBJECTION, P.STAT, veto.veto, when=veto.is_vetoed),
        then(P.OBJECTION, P.WEIGHING, veto.roll_hand),
        then(P.WEIGHING, P.AFTERMATH, outcomes.overcome, when=outcomes.is_overcome),
        then(P.WEIGHING, P.INTERRUPTION, telling.invite, when=telling.open_to_interruption),
        then(P.WEIGHING, P.TIME_OUT, when=telling.time_is_out),
        then(P.WEIGHING, P.QUESTION, minutes.cross_examine, when=minutes.question_is_due),
        then(P.WEIGHING, P.TELLING, telling.call_teller),
        on(
            P.TELLING,
            m.BringKit,
            telling.bring_kit,
            telling.kits,
            to=P.WEIGHING,
            when=telling.at_first_complication,
        ),
        on(
            P.TELLING,
            m.TellFree,
            telling.tell_free,
            telling.free_dice,
            to=P.WEIGHING,
            when=telling.has_free_die,
        ),
        on(
            P.TELLING, m.Tell, telling.tell, telling.tellings, to=P.WEIGHING, when=telling.may_go_on
        ),
        on(P.TELLING, m.Flashback, telling.flash_back, to=P.WEIGHING, when=telling.may_flash_back),
        on(P.TELLING, m.Draw, telling.draw, to=P.WEIGHING, when=telling.may_draw),
        on(P.TELLING, m.Embellish, kitty.embellish, to=P.WEIGHING, when=kitty.may_embellish),
        on(
            P.TELLING,
            m.Produce,
            fibs.produce,
            fibs.productions,
            to=P.POINT_OF_ORDER,
            when=telling.may_produce,
        ),
        on(P.TELLING, m.GiveUp, outcomes.give_up, to=P.AID, when=telling.may_give_up),
        on(P.TELLING, m.RunOut, outcomes.run_out, to=P.TIME_OUT, when=telling.may_run_out),
        on(P.POINT_OF_ORDER, m.Pass),
        on(P.POINT_OF_ORDER, m.Challenge, fibs.challenge),
        then(P.POINT_OF_ORDER, P.WEIGHING, fibs.serve, when=fibs.stands),
        then(P.POINT_OF_ORDER, P.WEIGHING),
        on(P.INTERRUPTION, m.Pass),
        on(P.INTERRUPTION, m.Interrupt, telling.interrupt, when=telling.may_interrupt),
        on(P.INTERRUPTION, m.Gift, telling.give, when=telling.may_give),
        then(P.INTERRUPTION, P.WEIGHING),
        on(P.QUESTION, m.Say, minutes.answer, ceremonies.sayings, when=minutes.wants_a_name),
        on(P.QUESTION, m.Boast, minutes.answer, minutes.boasts),
        then(P.QUESTION, P.WEIGHING),
        on(P.AID, m.Pass),
        on(P.AID, m.Aid, outcomes.aid, to=P.STAT),
        then(P.AID, P.LOSS, stymie.begin),
        then(P.TIME_OUT, P.AFTERMATH, outcomes.no_consequence, when=outcomes.hand_could_reach),
        then(P.TIME_OUT, P.LOSS, stymie.begin),
    ),
    "Stymie and death": (
        on(P.LOSS, m.LoseDie, death.lose_die, stymie.losses),
        then(P.LOSS, P.EULOGY),
        on(P.EULOGY, m.Say, death.give_eulogy, ceremonies.sayings),
        then(P.EULOGY, P.EULOGY, death.die, when=death.someone_is_dying),
        then(P.EULOGY, P.WAGER, stymie.call_for_stakes, when=stymie.is_stymied),
        then(P.EULOGY, P.NEXT_HAZARD, when=death.narrator_is_dead),
        then(P.EULOGY, P.FRAMING),
        on(P.WAGER, m.Stake, stymie.stake, stymie.stakes),
        then(P.WAGER, P.ESCAPE, stymie.settle),
        on(P.ESCAPE, m.Say, ceremonies.speak, ceremonies.sayings),
        then(P.ESCAPE, P.AFTERMATH),
    ),
    "Free acts": (
        on(P.TELLING, m.Retort, regard.retort, when=regard.may_retort),
        on(LISTENING, m.Gesture, regard.gesture, regard.gestures, when=regard.may_gesture),
        on(
            BETWEEN_HAZARDS,
            m.CallScene,
            regard.call_scene,
            regard.scenes,
            when=regard.may_call_scene,
        ),
        on(IN_A_STAGE, m.AskChair, site.answer, when=site.may_ask),
    ),
}

ROWS = tuple(row for rows in CHART.values() for row in rows)
