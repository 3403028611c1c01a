#pragma once

#include "editor/ui/Workspace.h"
#include "game/ui/sound/Speaker.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;
class QToolButton;

namespace dm::editor {

/// Asks for the current level's wall set, light and ambience, and shows and plays each choice.
/// Its parts have the object names "view", "wallSet", "light", "ambience" and "listen".
class MoodDialog : public QDialog {
    Q_OBJECT

public:
    MoodDialog(const Workspace& workspace, QWidget* parent);

    /// The level's, as the fields have them.
    LevelSettings settings() const;

private:
    void listWallSets();
    QLayout* makeLightRow();
    QLayout* makeAmbienceRow();
    void showChoice();

    const Workspace& m_workspace;
    LevelSettings m_old;
    Dungeon m_scene; ///< What the picture shows, from its start.
    QLabel* m_view;
    QListWidget* m_wallSets;
    QSpinBox* m_light;
    QComboBox* m_ambience;
    QToolButton* m_listen;
    Speaker m_speaker;
};

} // namespace dm::editor
