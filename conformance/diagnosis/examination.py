"""The checks, in the order in which an adapter is built. Each leans on those before it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from conformance.diagnosis import remedies
from conformance.execution.driver import Driver
from conformance.execution.session import Session, StagingError
from conformance.model.ledger import ledger_of
from conformance.model.results import Mismatch
from conformance.model.scenario import Acting, Scenario
from conformance.plain_text import count, listed
from conformance.protocol import PROTOCOL_VERSION, Act, Begin, Greeting, Hello, Unsupported, Verdict
from conformance.transports.client import Client, EngineError
from conformance.transports.faults import Fault, WireError
from conformance.transports.jsonrpc import request_for
from conformance.transports.stdio import StdioClient

_GREETING = Greeting(PROTOCOL_VERSION)


class DoctorProblem(Exception):
    def __init__(
        self, symptom: str, remedy: str, stderr: str = "", mismatches: tuple[Mismatch, ...] = ()
    ) -> None:
        super().__init__(symptom)
        self.symptom = symptom
        self.remedy = remedy
        self.stderr = stderr
        self.mismatches = mismatches


class DoctorCheck(NamedTuple):
    """`seen` says what a check that passed saw. With neither that nor a problem, it was not made."""

    name: str
    seen: str = ""
    problem: DoctorProblem | None = None


def examine(client: Client, load: Callable[[], Sequence[Scenario]]) -> Iterator[DoctorCheck]:
    """Positions and actions come from the scenarios that `load` gives, whose expectations are never read."""
    examination = _Examination(client, load)
    checks = {
        "handshake": (examination.handshake, remedies.HELLO),
        "version": (examination.version, remedies.VERSION),
        "capabilities": (examination.capabilities, remedies.NAMES),
        "staging": (examination.staging, remedies.READ_BACK),
        "acting": (examination.acting, remedies.REPLY),
        "clean state": (examination.clean_state, remedies.CLEAN_STATE),
    }
    sound = True
    for name, (check, remedy) in checks.items():
        try:
            result = DoctorCheck(name, check() if sound else "")
        except (DoctorProblem, EngineError, Unsupported) as error:
            result, sound = DoctorCheck(name, problem=_problem(error, remedy)), False
        yield result


def _problem(error: Exception, remedy: str) -> DoctorProblem:
    if isinstance(error, DoctorProblem):
        return error
    if not isinstance(error, EngineError):
        return DoctorProblem(f"The engine answered that it is unsupported: {error}", remedy)
    remedy = remedies.FOR_FAULT[error.fault] if isinstance(error, WireError) else remedy
    return DoctorProblem(
        error.message, remedy, error.stderr, error.mismatches if isinstance(error, StagingError) else ()
    )


class _Examination:
    def __init__(self, client: Client, load: Callable[[], Sequence[Scenario]]) -> None:
        self._client = client
        self._session = Session(client)
        self._load = load
        self._protocol = 0
        self._samples: list[Scenario] = []
        self._first_verdicts: list[list[str]] = []

    def handshake(self) -> str:
        try:
            hello: Hello = self._client.call("hello", _GREETING)
        except WireError as error:
            client, request = self._client, request_for("hello", _GREETING, 1)
            if error.fault is Fault.SILENT and isinstance(client, StdioClient) and client.holds_back(request):
                symptom = "The reply to `hello` comes only once stdin is closed."
                raise DoctorProblem(symptom, remedies.FLUSH, error.stderr) from error
            raise
        self._protocol = hello.protocol
        return f"{hello.name} {hello.version} answers `hello`"

    def version(self) -> str:
        if not 1 <= self._protocol <= PROTOCOL_VERSION:
            raise DoctorProblem(f"The suite does not speak protocol {self._protocol}.", remedies.VERSION)
        return f"protocol {self._protocol}"

    def capabilities(self) -> str:
        has = self._session.capabilities
        scenarios = self._load()
        fitting = [scenario for scenario in scenarios if has.issuperset(scenario.needs)]
        if not fitting:
            lacking = min(
                (self._session.missing(scenario.needs) for scenario in scenarios), key=len, default=()
            )
            raise DoctorProblem(
                f"No scenario can be sent. The nearest needs {listed(lacking)}.", remedies.TOO_FEW
            )
        self._samples = _varied(fitting, self._session.parts)
        return f"enough for {len(fitting):,} of {count(len(scenarios), 'scenario')}"

    def staging(self) -> str:
        self._samples = [scenario for scenario in self._samples if self._stages(scenario)]
        if not self._samples:
            raise DoctorProblem("`stage` answers every position with unsupported.", remedies.READ_BACK)
        seen = f"{count(len(self._samples), 'position')} read back as given"
        if self._session.stage(self._samples[0].position).ruleset is None:
            return f"{seen}, but report `ruleset` too, so that the mode and modules can be checked"
        return seen

    def _stages(self, scenario: Scenario) -> bool:
        try:
            self._session.stage(scenario.position)
        except Unsupported:
            return False
        except StagingError as error:
            # If a new engine gets it wrong too, this raises; if not, an earlier game is to blame.
            self._client.close()
            self._session.stage(scenario.position)
            symptom = "A position is read back wrongly, but only after another was staged."
            raise DoctorProblem(symptom, remedies.CLEAN_STATE, mismatches=error.mismatches) from error
        return True

    def acting(self) -> str:
        scenario = self._samples[0]
        self._session.stage(scenario.position)
        reply = self._session.ask("act", Act(Begin()))
        if reply.verdict is not Verdict.ACCEPTED:
            raise DoctorProblem(f"`begin` was rejected. {reply.reason}".strip(), remedies.BEGIN)
        self._client.close()
        self._first_verdicts = [self._verdicts(scenario) for scenario in self._samples]
        actions = count(sum(map(len, self._first_verdicts)), "action")
        return f"{actions} answered in time, with no stray output"

    def clean_state(self) -> str:
        for scenario, before in zip(self._samples, self._first_verdicts, strict=True):
            if (after := self._verdicts(scenario)) != before:
                mismatch = Mismatch("verdicts", ", ".join(before), ", ".join(after))
                symptom = f"{scenario.id} goes differently when it is played again."
                raise DoctorProblem(symptom, remedies.CLEAN_STATE, mismatches=(mismatch,))
        return f"{count(len(self._samples), 'scenario')} played twice with the same verdicts"

    def _verdicts(self, scenario: Scenario) -> list[str]:
        """Only verdicts, since the rules leave some states to chance."""
        driver = Driver(self._session, scenario.position)
        verdicts: list[str] = []
        try:
            for play in scenario.plays:
                if not isinstance(play.deed, Acting) or play.deed.stepwise:
                    break
                verdicts.append(driver.perform(play).verdict)
        except Unsupported:
            verdicts.append(Verdict.UNSUPPORTED)
        except WireError as error:
            # A crash on one action lies in the rules, and is for `run` to report.
            if error.fault is not Fault.CRASH:
                raise
            verdicts.append("crashed")
        return verdicts


def _varied(scenarios: Sequence[Scenario], parts: Sequence[str]) -> list[Scenario]:
    """A few that between them have every capability, kind of item and place that all of them have."""
    seen: set[object] = set()
    chosen = []
    for scenario in scenarios:
        items = ledger_of(scenario.position.state, parts)
        traits = {*scenario.needs, *((kind, what) for kind, _, what, *_ in items), *(key[3] for key in items)}
        if not traits <= seen:
            seen |= traits
            chosen.append(scenario)
    return chosen
