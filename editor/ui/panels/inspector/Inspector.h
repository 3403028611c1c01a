#pragma once

#include "editor/ui/fields/ParamRow.h"

#include <QScrollArea>

class QLabel;

namespace dm::editor {

class Tally;

/// The selection's type, id and parameters, in widgets made from what its type declares, and then its contents and
/// wires. For several objects, the parameters that they share. The object names are "type", "id", "count", "facing",
/// "param:NAME" and "reset:NAME".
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
    void addGroupRows();
    void rebuild(const QList<ParamDef>& params);
    void follow(const ChangeEvent& event);
    void reload();
    void refresh();
    void refreshHeading(const Tally& tally, bool isOneType);
    void refreshRows();
    bool areAll(PartKind kind) const;
    void commit();
    void changeType();

    Workspace& m_workspace;
    QList<ObjectRef> m_objects;
    QStringList m_shape; ///< The names of the types and parameters that the rows were made for.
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
