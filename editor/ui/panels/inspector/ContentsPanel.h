#pragma once

#include "common/check/Contents.h"
#include "editor/ui/fields/ParamRow.h"

class QBoxLayout;
class QPushButton;

namespace dm::editor {

/// The items in the selected container, alcove, monster group or portrait: a card for each, with its parameters and
/// whatever is inside it in turn. A card's object name is "contentCard", and those of its buttons "remove", "add" and,
/// in an alcove, "jump".
class ContentsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ContentsPanel(Workspace& workspace);

private:
    struct Field {
        ContentPath path;
        ParamRow row;
    };

    void follow(const ChangeEvent& event);
    void reload();
    void refresh();
    void rebuild(const QList<Content>& contents, const QList<ObjectRef>& shelved);
    /// What it has whatever the author adds.
    void addOwnItems(QBoxLayout& column, const QList<ItemId>& items, const QString& title);
    void addShelfCard(QBoxLayout& column, const ObjectRef& item);
    void addCards(QBoxLayout& column, const QList<Content>& contents, const ContentPath& holder);
    void fillCard(QGridLayout& grid, const Content& content, const ContentPath& path);
    void offerItems(const QWidget& button, const ContentPath& holder);
    /// Calls `change` on the selection, as one undo step.
    void edit(const QString& text, const std::function<void(Transaction&, const ObjectRef&)>& change);
    void commit();

    Workspace& m_workspace;
    std::optional<ObjectRef> m_object;
    QStringList m_shape; ///< The paths, types and parameters that the cards were made for.
    Label* m_title;
    QPushButton* m_adder;
    QWidget* m_cards = nullptr;
    std::vector<Field> m_fields;
};

} // namespace dm::editor
