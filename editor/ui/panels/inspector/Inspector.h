#pragma once

#include "editor/ui/panels/inspector/ParamRow.h"

#include <QScrollArea>

class QLabel;

namespace dm::editor {

/// The selection's type, id and parameters, in widgets made from what its type declares, and then its contents and
/// wires. Their object names are "type", "id", "count", "facing", "param:NAME" and "reset:NAME".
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
    QWidget* makeHeading();
    void addGroupRows(const MonsterType& type);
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
    ParamRow m_id;
    std::vector<ParamRow> m_groupRows; ///< Count and facing, for a monster group.
    std::vector<ParamRow> m_rows;
};

} // namespace dm::editor
