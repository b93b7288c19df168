using TreacheryAdapter.Engine;
using TreacheryAdapter.Wire;

namespace TreacheryAdapter.Playing;

/// <summary>One battle, from its choice to the traitor calls.</summary>
static class Battles
{
    static readonly Dictionary<string, TreacheryCardType> Voiced = new()
    {
        ["projectile weapon"] = TreacheryCardType.Projectile,
        ["poison weapon"] = TreacheryCardType.Poison,
        ["Lasgun"] = TreacheryCardType.Laser,
        ["Shield"] = TreacheryCardType.Shield,
        ["Snooper"] = TreacheryCardType.Antidote,
        ["Worthless card"] = TreacheryCardType.Useless,
        ["Cheap Hero"] = TreacheryCardType.Mercenary,
    };

    static readonly Dictionary<string, PrescienceAspect> Elements = new()
    {
        ["leader"] = PrescienceAspect.Leader,
        ["weapon"] = PrescienceAspect.Weapon,
        ["defence"] = PrescienceAspect.Defense,
        ["dial"] = PrescienceAspect.Dial,
    };

    public static void Fight(Table table, Clash clash, Reactions reactions)
    {
        var game = table.Game;
        if (game.CurrentPhase is Phase.BattleReport && game.NextPlayerToBattle is not null) table.EndPhase();
        Initiate(table, clash);
        foreach (var plan in clash.Plans) Conceal(table, table[plan.Faction]);
        UsePowers(table, reactions);
        Bans.Play(table, clash, reactions);
        NotePrescience(table);
        foreach (var plan in clash.Plans)
            table.Send(Plans.ToEvent(table, plan, reactions.Of<Casualties>(plan.Faction)));
        Prompts.FollowUp(() =>
        {
            CallTraitors(table, clash, reactions);
            Aftermath.Play(table, reactions);
        });
        table.LastBattle = new(clash.Territory, game.BattleWinner is Faction.None ? null : game.BattleWinner);
    }

    /// <summary>
    /// The engine names the two sides by any faction in them, and then asks which of the Ecaz pair leads.
    /// </summary>
    static void Initiate(Table table, Clash clash)
    {
        var (game, territory) = (table.Game, table.Game.Territory(clash.Territory));
        var (one, other) = (table[clash.Plans[0].Faction], table[clash.Plans[1].Faction]);
        var next = game.NextPlayerToBattle ?? one;
        bool LeadsFor(Player leader, Faction faction) =>
            leader.Is(faction)
                || (leader.Ally == faction && leader.OrAllyIs(Faction.Pink) && table[faction].Occupies(territory));

        if (LeadsFor(other, next.Faction)) (one, other) = (other, one);
        var aggressor = LeadsFor(one, next.Faction) ? next : one;
        var target = Battle.BattlesToBeFought(game, aggressor)
            .Find(fight => fight.Territory == territory && LeadsFor(other, fight.Faction));
        table.Send(new BattleInitiated(game, aggressor.Faction)
        {
            Territory = territory,
            Target = target?.Faction ?? other.Faction,
        });

        if (game.Players.Find(player => table.Offers<BattleClaimed>(player.Faction)) is { } chooser)
            table.Send(new BattleClaimed(game, chooser.Faction)
            {
                Passed = !one.Is(Faction.Pink) && !other.Is(Faction.Pink),
            });
    }

    /// <summary>
    /// The engine turns a skill face up after each battle, so a concealed one has to be hidden again.
    /// </summary>
    static void Conceal(Table table, Player player)
    {
        var leader = SwitchedSkilledLeader.SwitchableLeader(table.Game, player);
        if (table.Game.IsInFrontOfShield(leader)
            && table.Position.State.Skills.Any(s => !s.FaceUp && s.Leader == Names.Of(leader)))
            table.Send(new SwitchedSkilledLeader(table.Game, player.Faction));
    }

    // These two come before the Karamas, with which the engine revokes them.
    static void UsePowers(Table table, Reactions reactions)
    {
        var game = table.Game;
        foreach (var voice in reactions.Offered<UseVoice, Voice>(table))
            reactions.Mark(voice, table.TrySend(new Voice(game, voice.Faction)
            {
                Type = Voiced[voice.CardType],
                Must = voice.MustPlay,
            }));
        foreach (var question in reactions.Offered<UsePrescience, Prescience>(table))
            reactions.Mark(question, table.TrySend(new Prescience(game, question.Faction)
            {
                Aspect = Elements[question.Element],
            }));
    }

    /// <summary>The engine's client draws the answer on the map, where every faction sees it.</summary>
    static void NotePrescience(Table table)
    {
        if (table.Game.CurrentPrescience is not { } question) return;
        var element = Elements.First(entry => entry.Value == question.Aspect).Key;
        var planner = table.Game.CurrentBattle!.OpponentOf(question.Initiator);
        foreach (var player in table.Game.Players.Where(player => player != planner))
            table.Sights.Add(new(player.Faction, element));
    }

    static void CallTraitors(Table table, Clash clash, Reactions reactions)
    {
        var game = table.Game;
        foreach (var call in reactions.Offered<CallTraitor, TreacheryCalled>(table))
        {
            var called = table.TrySend(new TreacheryCalled(game, call.Faction) { TraitorCalled = true });
            // A call that a standing ban stopped was cancelled, not illegal.
            if (called || !game.Prevented(FactionAdvantage.BlackCallTraitorForAlly)) reactions.Mark(call, called);
        }
        foreach (var plan in clash.Plans.Where(plan => table.Offers<TreacheryCalled>(plan.Faction)))
            table.Send(new TreacheryCalled(game, plan.Faction) { TraitorCalled = false });
        if (game.CurrentPhase is Phase.CancellingTraitor) table.EndPhase();
    }
}
