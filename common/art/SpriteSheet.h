#pragma once

#include "common/base/Result.h"

#include <QList>
#include <QRect>
#include <optional>

namespace dm {

/// The JSON description of one PNG that holds many pictures.
struct DM_EXPORT SpriteSheet {
    struct Frame {
        QRect rect;
        std::optional<QPoint> offset; ///< See SpriteFrame.
        int ticks = 1;

        bool operator==(const Frame&) const = default;
    };

    struct Object {
        QString name;
        QList<Frame> frames; ///< More than one for an animation.

        bool operator==(const Object&) const = default;
    };

    QString source; ///< Relative to the description.
    QList<Object> objects;
    QString stamp; ///< By which dm-bake knows a sheet that is up to date.

    /// `path` names the file in messages.
    static Result<SpriteSheet> fromJson(const QByteArray& bytes, const QString& path);
    /// An object a line, so that it diffs well.
    QByteArray toJson() const;
};

} // namespace dm
