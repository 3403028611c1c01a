#pragma once

#include "editor/ui/Workspace.h"

#include <QDialog>

class QButtonGroup;
class QListWidget;
class QSpinBox;

namespace dm::editor {

class Label;
class ResizePicture;

/// Asks for a level's new bounds and offset, and shows what would be cut off. Its parts have the object names
/// "width", "height", "east", "south", "anchors", "trim", "picture", "remark" and "losses".
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(const Workspace& workspace, int level, QWidget* parent);

    /// In the level's present tiles.
    QRect bounds() const { return m_bounds; }
    TilePos offset() const;

private:
    QLayout* makeAnchors();
    void holdToAnchor();
    /// Bounds that no anchor gives.
    void placeFreely(const QRect& bounds);
    void setBounds(const QRect& bounds);
    void listLosses();

    const Workspace& m_workspace;
    int m_level;
    QSize m_oldSize;
    QRect m_bounds;
    Catalogs m_catalogs; ///< The types of the parts, which must outlast a reload.
    QList<Part> m_parts;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_east;
    QSpinBox* m_south;
    QButtonGroup* m_anchors; ///< A button's id is its Qt::Alignment.
    ResizePicture* m_picture;
    Label* m_remark;
    QListWidget* m_losses;
    QPushButton* m_accept = nullptr;
};

} // namespace dm::editor
