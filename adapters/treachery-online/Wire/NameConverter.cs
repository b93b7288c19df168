using System.Text.Json;
using System.Text.Json.Serialization;

namespace TreacheryAdapter.Wire;

/// <summary>Reads and writes one of the engine's enums by the protocol's names.</summary>
sealed class NameConverter<T>(Dictionary<string, T> byName) : JsonConverter<T> where T : struct, Enum
{
    readonly Dictionary<T, string> names = byName.ToDictionary(entry => entry.Value, entry => entry.Key);

    public override T Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        byName[reader.GetString()!];

    public override T ReadAsPropertyName(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) =>
        Read(ref reader, type, options);

    public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
        writer.WriteStringValue(names[value]);

    public override void WriteAsPropertyName(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
        writer.WritePropertyName(names[value]);
}
