#pragma once

#include "common/io/Formats.h"

namespace dm::editor {

class FileCommands;
class Shell;

/// A file of another format, read as far as can be without asking the author anything.
struct ForeignFile {
    QString path;
    Import asItIs;
    std::optional<tiled::Map> map = {};
};

/// It needs no window, and may run on any thread.
Result<ForeignFile> readForeignFile(const QString& path, const Catalogs& builtIn);
/// Asks what is left to ask, makes it the window's dungeon, and says what was lost on the way.
void adoptForeignFile(const Shell& shell, FileCommands& files, const ForeignFile& file);
/// Both, or else it tells the author why not.
void importFile(const Shell& shell, FileCommands& files, const QString& path);

} // namespace dm::editor
