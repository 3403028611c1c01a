#pragma once

#include "common/check/Contents.h"
#include "editor/ui/panels/inspector/ParamRow.h"

class QBoxLayout;

namespace dm::editor {

/// The items in the selected container, monster group or portrait: a card for each, with its parameters and whatever
/// is inside it in turn. A card's object name is "contentCard", and those of its controls "remove" and "add".
class ContentsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ContentsPanel(Workspace& workspace);

private:
    struct Field {
        ContentPath path;
        ParamRow row;
    };

    void reload();
    void refresh();
    void rebuild(const QList<Content>& contents);
    void addCards(QBoxLayout& column, const QList<Content>& contents, const ContentPath& holder);
    void fillCard(QGridLayout& grid, const Content& content, const ContentPath& path);
    QComboBox* makeAdder(const ContentPath& holder);
    void stock(QComboBox& adder) const;
    /// Calls `change` on the selection, as one undo step.
    void edit(const QString& text, const std::function<void(Transaction&, const ObjectRef&)>& change);
    void commit();

    Workspace& m_workspace;
    std::optional<ObjectRef> m_object;
    QStringList m_shape; ///< The paths, types and parameters that the cards were made for.
    Label* m_title;
    QComboBox* m_adder;
    QWidget* m_cards = nullptr;
    std::vector<Field> m_fields;
};

} // namespace dm::editor
