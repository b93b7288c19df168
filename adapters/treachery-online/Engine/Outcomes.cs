namespace TreacheryAdapter.Engine;

/// <summary>The engine refused an event, in these words.</summary>
sealed class Refusal(string reason) : Exception(reason);

/// <summary>The engine threw an exception. This is a JSON-RPC error, never a rejection.</summary>
sealed class Crash(string message) : Exception(message);

/// <summary>None of the engine's events can say what was asked.</summary>
sealed class Inexpressible(string reason) : Exception(reason);
