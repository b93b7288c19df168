"""Saves and stores of each release open as the same game, whatever questions are added."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import msgspec
import pytest

from conformance.game import Card, Faction, Mode, Module, Phase, Place
from conformance.protocol import (
    RESERVES,
    TANKS,
    Amendment,
    Answer,
    Attachment,
    Casualties,
    Declare,
    Forces,
    Karama,
    Nothing,
    Power,
    Save,
    Shift,
    Ship,
)
from conformance.releases import recorded_versions
from reference_engine import ReferenceEngine, gaps, questions, saves
from reference_engine.game import Game
from reference_engine.rules.cards import karama
from reference_engine.rules.factions import guild
from reference_engine.rules.factions.bene_gesserit import voice
from reference_engine.rules.phases.battle import sequence, traitors
from reference_engine.rules.phases.shipment import movement, shipment
from reference_engine.saves import BadSave, facts
from reference_engine.store import Store
from tests.reference_engine.staged import Staged, at
from tests.support import lines_of

RELEASED = Path(__file__).parents[1] / "released"
SAVED = lines_of(RELEASED / "1.0.0/saves.jsonl")
GUILD, EMPEROR, HARKONNEN = Faction.GUILD, Faction.EMPEROR, Faction.HARKONNEN
SHIP = Ship(GUILD, Forces(5), at("Arrakeen", 0).place)
each_save = pytest.mark.parametrize("saved", SAVED, ids=lambda saved: saved["game"])


@pytest.fixture
def later_release(monkeypatch):
    """Call it to plant questions in shipment, movement and battle. It lists those that are reached."""

    def plant():
        version, reached = questions.SAVE_VERSION + 1, []
        monkeypatch.setattr(questions, "SAVE_VERSION", version)
        monkeypatch.setattr(saves, "SAVE_VERSION", version)
        monkeypatch.setitem(saves.MIGRATIONS, version - 1, lambda record: None)

        def before(module, name, ask):
            original = getattr(module, name)

            def planted(table, *arguments):
                reached.append(name)
                ask(table, original, *arguments)
                return original(table, *arguments)

            monkeypatch.setattr(module, name, planted)

        def new_topic(table, *_):
            karama.cancelled(table, Power.HOMEWORLD, table.game.factions[0])

        def compulsory(table, *_):
            owner = table.game.factions[0]
            with table.since(version):
                table.ask(owner, Casualties, options=lambda: [Casualties(owner, Forces())], required=True)

        def the_same_question(table, original, *arguments):
            with table.since(version):
                original(table, *arguments)

        before(guild, "stops_shipment", new_topic)
        before(shipment, "arrive", compulsory)
        before(movement, "arrive", new_topic)
        before(voice, "use_voice", new_topic)
        before(sequence, "resolve", compulsory)
        before(karama, "_cancels", the_same_question)
        before(traitors, "_calls", the_same_question)
        return reached

    return plant


def restored(data):
    engine = ReferenceEngine()
    return engine, engine.restore(Save(data))


def assert_is_where_it_was(reply, saved):
    assert (reply.pending.owner, reply.pending.topic) == (saved["owner"], saved["topic"])
    assert json.loads(msgspec.json.encode(reply.state.seats)) == saved["seats"]


def played_out(engine, reply):
    while asked := reply.pending:
        reply = engine.answer(Answer(asked.id, asked.owner, asked.options[:1] if asked.required else ()))
        assert reply.pending != asked, reply.reason
    return reply.verdict, reply.state


@each_save
def test_a_save_of_1_0_0_opens_and_is_saved_again_with_its_questions_named(saved):
    engine, reply = restored(saved["data"])
    assert_is_where_it_was(reply, saved)
    again = engine.save(Nothing()).data
    record = json.loads(again)["record"]
    assert json.loads(again)["version"] == 2
    assert record["waiting"] == {"owner": saved["owner"], "topic": saved["topic"], "version": 1}
    assert len(record["steps"]) == len(json.loads(saved["data"])["record"]["steps"])
    assert all(step["asked"]["owner"] and step["asked"]["topic"] for step in record["steps"])
    assert played_out(*restored(again)) == played_out(engine, reply)


@each_save
def test_added_questions_shift_nothing_in_a_save_of_either_version(saved, later_release):
    engine, reply = restored(saved["data"])
    in_version_2, end = engine.save(Nothing()).data, played_out(engine, reply)
    reached = later_release()
    for data in (saved["data"], in_version_2):
        engine, opened = restored(data)
        assert opened == reply
        assert played_out(engine, opened) == end
    assert reached


@pytest.mark.parametrize("release", recorded_versions())
@pytest.mark.parametrize("planted", [False, True])
def test_a_released_store_opens_and_plays_on_as_its_saves_do(tmp_path, later_release, planted, release):
    games = lines_of(RELEASED / release / "saves.jsonl")
    ends = [played_out(*restored(saved["data"])) for saved in games]
    path = str(shutil.copyfile(RELEASED / release / "games.db", tmp_path / "games.db"))
    if planted:
        later_release()
    for saved, end in zip(games, ends, strict=True):
        engine = ReferenceEngine()
        reply = engine.attach(Attachment(path, saved["game"]))
        assert_is_where_it_was(reply, saved)
        assert played_out(engine, reply) == end
        assert engine.attach(Attachment(path, saved["game"])).state == end[1]


def mid_shipment():
    """Harkonnen has spent its Karama on the rate, after an amendment."""
    game = Staged(
        Phase.SHIPMENT,
        {GUILD: [], HARKONNEN: [], Faction.BENE_GESSERIT: []},
        hands={HARKONNEN: [Card.KARAMA]},
    )
    engine = game.engine
    asked = engine.declare(Declare(SHIP)).pending
    engine.amend(Amendment((Shift(GUILD, Forces(1), Place(RESERVES), Place(TANKS)),)))
    return engine, engine.answer(Answer(asked.id, HARKONNEN, (Karama(HARKONNEN, Power.GUILD_RATE),)))


def test_a_spent_karama_stays_spent_when_the_same_question_is_added_before_it(later_release):
    engine, reply = mid_shipment()
    data = engine.save(Nothing()).data
    later_release()
    opened = restored(data)[1]
    assert (opened.pending, opened.state) == (reply.pending, reply.state)
    assert (opened.pending.topic, opened.state.seats[1].hand) == ("accompany", ())


def test_an_answer_is_matched_by_owner_and_topic_even_if_a_new_question_gives_no_version(monkeypatch):
    engine, reply = mid_shipment()
    monkeypatch.setattr(
        guild, "stops_shipment", lambda table, *_: karama.cancelled(table, Power.VOICE, GUILD)
    )
    opened = restored(engine.save(Nothing()).data)[1]
    assert (opened.pending, opened.state) == (reply.pending, reply.state)


def test_a_question_that_is_added_after_the_pending_one_is_asked(later_release):
    engine = Staged(Phase.SHIPMENT, {GUILD: [], HARKONNEN: []}).engine
    engine.declare(Declare(SHIP))
    data = engine.save(Nothing()).data
    later_release()
    engine, reply = restored(data)
    assert engine.answer(Answer(reply.pending.id, HARKONNEN)).pending.topic == "casualties"


def test_a_save_whose_question_is_no_longer_asked_is_refused(monkeypatch):
    data = mid_shipment()[0].save(Nothing()).data
    monkeypatch.setattr(shipment, "_answer_rate", lambda *_: None)
    with pytest.raises(BadSave, match="no longer ask Harkonnen about karama:guild_rate"):
        restored(data)


def test_a_save_that_has_passed_a_gap_opens_and_its_action_is_then_taken_back():
    board = {Faction.RICHESE: [], GUILD: [], EMPEROR: []}
    game = Staged(Phase.SHIPMENT, board, Mode.BASIC, modules=(Module.HOMEWORLDS,))
    off_planet = Ship(Faction.RICHESE, Forces(), at("Kaitain", 0).place, no_field=3)
    with gaps.overlooked():
        reply = game.engine.declare(Declare(off_planet))
        while reply.pending.owner is not EMPEROR:
            reply = game.engine.answer(Answer(reply.pending.id, reply.pending.owner))
    engine, opened = restored(game.engine.save(Nothing()).data)
    assert opened.pending == reply.pending
    last = engine.answer(Answer(opened.pending.id, opened.pending.owner))
    assert (last.verdict, last.state) == ("unsupported", game.state)


def test_a_newer_save_is_refused_and_says_so(later_release, monkeypatch):
    engine, _ = mid_shipment()
    later_release()
    data = engine.save(Nothing()).data
    monkeypatch.undo()
    with pytest.raises(BadSave, match=r"version 3; this engine reads 1 to 2\. Open it with a later release"):
        restored(data)


@pytest.mark.parametrize(
    ("version", "change", "error"),
    [
        (
            2,
            lambda record: record["settled"].update(sandcrawler=3),
            '"sandcrawler", which this release does not know',
        ),
        (2, lambda record: record["settled"].pop("spice"), "missing required field `spice`"),
        (2, lambda record: record.update(settled=[]), "damaged"),
        (1, lambda record: None, "damaged"),
    ],
)
def test_a_misshapen_save_is_refused_even_with_a_right_checksum(version, change, error):
    save = json.loads(mid_shipment()[0].save(Nothing()).data)
    change(save["record"])
    save.update(version=version, sha256=sha256(msgspec.json.encode(save["record"])).hexdigest())
    with pytest.raises(BadSave, match=error):
        restored(msgspec.json.encode(save).decode())


def test_facts_find_their_fields_in_another_layout(monkeypatch):
    class Clock(msgspec.Struct):
        turn: int
        storm_sector: int

    class Regrouped(msgspec.Struct):
        clock: Clock
        had_turn: list[Faction]
        worms: int = 0

    saved = facts.facts_of(mid_shipment()[0].match.game)
    assert isinstance(facts.game_from(json.loads(msgspec.json.encode(saved))), Game)
    monkeypatch.setattr(facts, "Game", Regrouped)
    monkeypatch.setattr(facts, "SAVED_AS", {("clock", "storm_sector"): "storm"})
    for cached in ("paths", "_by_group"):
        monkeypatch.setattr(facts, cached, getattr(facts, cached).__wrapped__)
    kept = {name: saved[name] for name in ("turn", "storm", "had_turn")}
    assert facts.game_from(kept) == Regrouped(Clock(2, 1), [])


def test_the_store_syncs_the_removal_of_its_journal(tmp_path):
    store, extra = Store(tmp_path / "games.db"), 3
    assert store._pragma("synchronous") == extra
    store.close()
