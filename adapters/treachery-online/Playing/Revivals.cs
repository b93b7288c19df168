using TreacheryAdapter.Engine;
using TreacheryAdapter.Wire;

namespace TreacheryAdapter.Playing;

/// <summary>Forces coming back from the Tanks.</summary>
static class Revivals
{
    public static void Revive(Table table, Revive revive)
    {
        if (revive.NexusCard) table.Send(new NexusPlayed(table.Game, revive.Faction) { Faction = Faction.Yellow });
        table.Send(new Revival(table.Game, revive.Faction)
        {
            AmountOfForces = revive.Forces.Ordinary,
            AmountOfSpecialForces = revive.Forces.Elite,
            Hero = null!,
        });
    }

    /// <summary>In the engine it is the ally who asks for the forces that the Emperor pays for.</summary>
    public static void ReviveAlly(Table table, ReviveAlly revive)
    {
        if (revive.Faction is not Faction.Red && revive.Faction != table[revive.Ally].Ally)
            throw new Inexpressible("The engine has no way to name a payer other than one's ally.");
        table.Send(new Revival(table.Game, revive.Ally)
        {
            ExtraForcesPaidByRed = revive.Forces.Ordinary,
            ExtraSpecialForcesPaidByRed = revive.Forces.Elite,
            Hero = null!,
        });
    }

    public static void PlayGhola(Table table, PlayGhola ghola) => table.Send(new RaiseDeadPlayed(table.Game, ghola.Faction)
    {
        AmountOfForces = ghola.Forces.Ordinary,
        AmountOfSpecialForces = ghola.Forces.Elite,
        Hero = null!,
    });
}
