"""Each declared bot profile answers every decision, blind to others' cards, and plays whole phases."""

from itertools import count

from conformance.comparison.differences import as_mismatches, state_differences
from conformance.execution.judgement import RuleBroken
from conformance.execution.session import Session, StagingError
from conformance.execution.stepwise import answer, stands
from conformance.game import Phase
from conformance.game.turn import rest_of_turn
from conformance.integrity.accounts import require_conserved
from conformance.integrity.bench import Bench, lot
from conformance.integrity.recording import RecordedMoment, Unplayable, play_through, record
from conformance.integrity.rerun import Rerun
from conformance.integrity.restores import restored
from conformance.integrity.secrets.cards import hands
from conformance.integrity.twins import Twins, possible_twins, with_decks_fixed
from conformance.model.scenario import Scenario
from conformance.protocol import (
    Action,
    Battle,
    BotChoice,
    BotRequest,
    Decision,
    Declare,
    Finish,
    Reply,
    Unsupported,
    Uptake,
    Verdict,
    kind_of,
)

_PHASES_A_RUN = 3
_STEPS_A_PHASE = 1000
_STEPS_BETWEEN_RESTORES = 5
_UNDOES_A_PLAN = (
    "voice",
    "bene_gesserit_secret_ally",
    "karama:",
    "conceal_skill",
    "betray_sardaukar",
    "count_as_sardaukar",
    "strengthen_suboids",
)


def answer_decisions(bench: Bench, source: Scenario) -> int:
    session, profiles = bench.session, _profiles(bench.session)
    moments = record(session, source)
    decisions = [index for index, moment in enumerate(moments) if moment.reply.pending]
    for index in decisions:
        for profile in profiles:
            # An answer cannot be taken back, so each profile gets the game played afresh.
            rerun = Rerun(session, source.position, "bots answering in other games")
            for moment in moments[: index + 1]:
                rerun.send(moment)
            assert rerun.reply.pending
            _let_answer(session, rerun.reply.pending, BotRequest(profile, lot(source.id) + index))
    if decisions:
        for twins in possible_twins(hands, source):
            _require_blind(session, with_decks_fixed(twins, session.capabilities), profiles)
    return len(decisions) * len(profiles)


def _profiles(session: Session) -> tuple[str, ...]:
    if not session.hello.capabilities.bots:
        raise Unsupported("`hello` names no bot profile.")
    return session.hello.capabilities.bots


def _let_answer(session: Session, decision: Decision, request: BotRequest) -> Reply:
    choice: BotChoice = session.client.call("choose", request)
    reply = answer(session, decision, [choice.reaction] if choice.reaction else [])
    if stands(decision, reply) or any(uptake is not Uptake.USED for uptake in reply.reactions):
        raise RuleBroken(
            f'The bot "{request.profile}" gave {decision.owner} no legal answer on "{decision.topic}" '
            f"with seed {request.seed}. {reply.reason}".strip()
        )
    return reply


def _require_blind(session: Session, twins: Twins, profiles: tuple[str, ...]) -> None:
    def choices(game: Scenario) -> list[tuple[RecordedMoment, list[BotChoice]]]:
        made = []

        def ask(moment: RecordedMoment) -> None:
            blind = (
                profiles if moment.reply.pending and moment.reply.pending.owner not in twins.knowers else ()
            )
            made.append((moment, [session.client.call("choose", BotRequest(name, 0)) for name in blind]))

        record(session, game)
        play_through(session, game, stepwise=True, watcher=ask)
        return made

    try:
        first, second = choices(twins.first), choices(twins.second)
    except Unplayable:
        return
    for (moment, chosen), (twin, also) in zip(first, second, strict=False):
        if (moment.outcome, moment.asked) != (twin.outcome, twin.asked):
            return
        for profile, one, other in zip(profiles, chosen, also, strict=False):
            if one != other:
                raise RuleBroken(f'The answer of the bot "{profile}" depends on {twins.secret} {moment}.')


def play_phases(bench: Bench, source: Scenario) -> int:
    """From the scenario's position on, for as long as the engine has the phases."""
    return sum(_Run(bench.session, source, profile).play() for profile in _profiles(bench.session))


class _Run:
    def __init__(self, session: Session, source: Scenario, profile: str) -> None:
        self._session = session
        self._position = source.position
        self._profile = profile
        self._seeds = count(lot(source.id))
        try:
            self._reply = Reply(Verdict.ACCEPTED, session.stage(source.position))
        except (Unsupported, StagingError) as error:
            raise Unplayable from error

    def play(self) -> int:
        """How many phases were played to their end."""
        clock = self._position.state.clock
        assert clock is not None
        phases = rest_of_turn(clock.phase, self._position.extra_phases)[:_PHASES_A_RUN]
        for played, phase in enumerate(phases):
            if self._session.missing((f"phase:{phase}",)) or self._reply.state.winners:
                return played
            try:
                self._play_phase(phase)
            except Unsupported:
                return played
        return len(phases)

    def _play_phase(self, phase: Phase) -> None:
        session, settled = self._session, self._reply.state
        action: Action | None = None
        for step in range(_STEPS_A_PHASE):
            request, decision = BotRequest(self._profile, next(self._seeds)), self._reply.pending
            if decision is None:
                action = session.client.call("choose", request).action
                if action is None:
                    raise self._fault(f"had no action in the {phase} phase")
                self._reply = session.ask("declare", Declare(action))
            elif isinstance(action, Battle) and decision.topic.startswith(_UNDOES_A_PLAN):
                # The protocol seals the plans first, so that these could make a good one illegal.
                self._reply = answer(session, decision)
            else:
                self._reply = _let_answer(session, decision, request)
            assert action is not None
            if self._reply.verdict is Verdict.REJECTED:
                raise self._fault(f'had its "{kind_of(action)}" rejected', self._reply.reason)
            if step % _STEPS_BETWEEN_RESTORES == 1:
                self._restore()
            if self._reply.pending is None:
                when = f'as the bot "{self._profile}" played "{kind_of(action)}"'
                require_conserved(settled, self._reply.state, self._position, when)
                settled = self._reply.state
                if isinstance(action, Finish) or settled.winners:
                    return
        raise self._fault(f"had not ended the {phase} phase after {_STEPS_A_PHASE} steps")

    def _restore(self) -> None:
        before, self._reply = self._reply, restored(self._session, self._position)
        if found := state_differences(before.state, self._reply.state, self._session.parts):
            raise RuleBroken(
                f'Restoring changed the game of the bot "{self._profile}".', mismatches=as_mismatches(found)
            )

    def _fault(self, what: str, reason: str = "") -> RuleBroken:
        return RuleBroken(f'The bot "{self._profile}" {what}. {reason}'.strip())
