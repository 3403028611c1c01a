#pragma once

#include "game/view/scene/PictureFitter.h"
#include "game/view/scene/Side.h"

#include <QCache>

namespace dm {

/// Cuts words into the tablet on a face, and remembers those that it cut last. It needs a QGuiApplication, for fonts.
class Engraver {
public:
    /// Wrapped and shrunk to fit. The picture's rectangle is empty if the tablet is out of sight.
    PlacedPicture engrave(const QString& text, ViewCell cell, Side side);

private:
    QCache<QString, QImage> m_lettering{16};
    QCache<std::pair<QString, int>, PlacedPicture> m_engravings{128};
};

} // namespace dm
