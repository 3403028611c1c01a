#pragma once

#include "game/save/SaveFile.h"

#include <QDir>

namespace dm {

/// Where a player's saves are kept. Each slot is a file of its own, so that damage to one harms no other.
class SaveFolder {
public:
    /// Several, so that a fall into a place with no way out does not cost the only one.
    static constexpr int autosaves = 3;

    /// The folder is made by the first save.
    explicit SaveFolder(const QString& path) : m_folder(path) {}

    QString quickSlot(const Bundle& bundle) const;
    /// The autosave that is unused, or else the oldest. The longest game is spared, so that false starts cannot push it
    /// out.
    QString nextAutoSlot(const Bundle& bundle) const;
    /// Names that differ only in letter case or spacing share a slot.
    QString namedSlot(const Bundle& bundle, const QString& name) const;

    /// The saves of every dungeon, newest first.
    QStringList all() const;
    QStringList namedOf(const Bundle& bundle) const;
    /// The newest save, or quick save, of this dungeon or of a copy of it that lay elsewhere. Empty if there is none.
    QString latestOf(const Bundle& bundle, const Catalogs& builtIn) const;
    QString latestQuickOf(const Bundle& bundle, const Catalogs& builtIn) const;

    Status save(const Game& game, const SaveLabel& label, const QString& slot) const;

private:
    QString slot(const Bundle& bundle, const QString& stem) const;
    QStringList matching(const QString& pattern) const;

    QDir m_folder;
};

} // namespace dm
