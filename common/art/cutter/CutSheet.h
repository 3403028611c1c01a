#pragma once

#include "common/art/cutter/Cutting.h"

#include <QCoreApplication>

namespace dm {

/// Frames that share a name are an animation, which plays them in the order of their list.
struct NamedFrame {
    QString name;
    SpriteSheet::Frame frame;

    bool operator==(const NamedFrame&) const = default;
};

/// A picture with the frames that have been cut from it, on its way to being a sheet's table.
struct DM_EXPORT CutSheet {
    Q_DECLARE_TR_FUNCTIONS(CutSheet)

public:
    /// In UTF-8 that is still within the length of a string that every C99 compiler must take.
    static constexpr qsizetype longestName = 1000;

    QString picturePath;
    QImage picture;
    QList<NamedFrame> frames = {};

    static bool isTable(const QString& path);
    /// A picture, which has no frames yet, or a table with its picture.
    static Result<CutSheet> open(const QString& path);
    /// The table in one of these folders that was cut from the picture; empty if there is none.
    static QString findTable(const QString& picturePath, const QStringList& folders);

    /// The picture's file name without its ending.
    QString stem() const;
    /// "STEM 1", or the first like it that no frame has.
    QString freshName() const;
    /// These frames instead. Each keeps the ticks of the old frame under its middle, and any name that was given to it.
    QList<NamedFrame> recut(const QList<QRect>& rects) const;
    QList<SpriteSheet::Object> objects() const;

    /// As a file at `path` would hold it. It fails if there is anything in it that the game could not use.
    Result<SpriteSheet> tableFor(const QString& path) const;
};

} // namespace dm
