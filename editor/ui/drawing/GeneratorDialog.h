#pragma once

#include "editor/document/generator/Generator.h"
#include "editor/ui/Workspace.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace dm::editor {

class Label;

/// Asks for a recipe and where to put its level, and shows that level as the answers change.
class GeneratorDialog : public QDialog {
    Q_OBJECT

public:
    GeneratorDialog(const Workspace& workspace, const Recipe& recipe, QWidget* parent);

    const Recipe& recipe() const { return m_recipe; }
    /// As addGeneratedLevel() takes them.
    int levelIndex() const;
    StartMove startMove() const;

private:
    class Picture;

    void addPlanRows();
    void addLayoutRows();
    void addDestinationRows();
    QSpinBox* makeNumber(const char* objectName, int& value, int least, int most);
    void addShare(const char* objectName, const QString& label, const QString& hint, int& share,
                  const QList<Layout>& layouts);
    /// After any answer changes.
    void review();
    void redraw();

    const Workspace& m_workspace;
    Recipe m_recipe;
    QFormLayout* m_form;
    QList<std::pair<QWidget*, QList<Layout>>> m_layoutRows; ///< Fields that only some layouts have.
    QComboBox* m_destination;
    QCheckBox* m_startsHere;
    Picture* m_picture;
    Label* m_summary;
    Label* m_remark;
    QPushButton* m_generate = nullptr;
    QTimer m_redrawSoon;
};

} // namespace dm::editor
