#pragma once

#include "editor/document/Document.h"

namespace dm::editor {

/// A piece of a dungeon, to be put down elsewhere. It is a small dungeon itself, and is stored as one.
struct Clip {
    /// Levels after the first go on the levels below, at their offsets. Links may name ids that are outside it.
    Dungeon content;
    /// Separate objects, between which rock and bare faces stand for nothing. Otherwise a block of whole tiles.
    bool isLoose = false;
    /// Whether the start of `content` means anything. It is not stored.
    bool hasStart = false;

    QSize size() const { return {content.levels.first().width(), content.levels.first().height()}; }
};

/// Which wires go into a clip: those that leave its objects, or also those that reach them from outside.
enum class Wires : std::uint8_t { Outgoing, All };

/// Nothing if the selection has nothing that can be picked up.
std::optional<Clip> clipOf(const Dungeon& dungeon, int level, const Selection& selection,
                           Wires wires = Wires::Outgoing);

/// As a `.dungeon` file.
QByteArray writeClip(const Clip& clip);
/// Reads any `.dungeon` file, matching its types by name. Those that `catalogs` lack get stand-ins in the clip's own.
Result<Clip> readClip(const QByteArray& bytes, const QString& path, const Catalogs& catalogs);
/// Gives the document the stand-ins of a clip that was read with its catalogs, so that the clip can be put down in it.
void adoptTypes(Document& document, const Clip& clip);

} // namespace dm::editor
