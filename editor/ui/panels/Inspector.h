#pragma once

#include "editor/ui/panels/ParamFields.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;
class QToolButton;

namespace dm::editor {

class Label;

/// The selection's type, id and parameters, in widgets made from what its type declares, and then its wires.
/// Their object names are "type", "id", "param:NAME" and "reset:NAME".
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

    QSize sizeHint() const override { return {364, 600}; }

signals:
    /// The author is done with a field, and the keys should go back to the map.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        ParamDef param;
        ParamField field;
        Label* label = nullptr;
        QToolButton* reset = nullptr;
        std::optional<ParamValue> stored = {}; ///< What the document held when the field was last filled.
        ParamValue shown = {};                 ///< What the field read as then. Anything else is the author's edit.

        void show(const ParamValue& value);
        std::optional<ParamValue> takeEdit();
    };

    QWidget* makeHeading();
    Row makeRow(const ParamDef& param, const TypeDef& type);
    void place(int line, QWidget* label, QWidget* field);
    void rebuild(const QList<ParamDef>& params, const TypeDef& type);
    void reload();
    void refresh();
    void refreshHeading(const ObjectRef& object, const TypeDef& type);
    void commit();
    void changeType();

    Workspace& m_workspace;
    std::optional<ObjectRef> m_object;
    QStringList m_shape; ///< The names of the type and parameters that the rows were made for.
    Label* m_hint;
    QWidget* m_form;
    QGridLayout* m_grid;
    QLabel* m_picture = nullptr;
    Label* m_title = nullptr;
    Label* m_where = nullptr;
    Label* m_kind;
    QComboBox* m_type;
    Row m_id;
    std::vector<Row> m_rows;
};

} // namespace dm::editor
