#pragma once

#include "editor/document/catalogs/CatalogDraft.h"
#include "editor/ui/Workspace.h"

#include <QDialog>

class QButtonGroup;
class QDialogButtonBox;
class QStackedLayout;

namespace dm::editor {

class Label;
class LiveCatalogs;
class PicturePanel;
class TypeForm;
class TypeList;

/// Adds, edits and removes the types of a dungeon's own catalogs. Nothing is written until OK or Apply.
class CatalogDialog : public QDialog {
    Q_OBJECT

public:
    CatalogDialog(Workspace& workspace, LiveCatalogs& live, CatalogDraft draft, QWidget* parent);
    ~CatalogDialog() override;

    void accept() override;
    void reject() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeListColumn();
    QWidget* makeWelcome();
    QWidget* makeEditor();

    void add(TypeKind kind);
    void duplicate();
    void removeCurrent();
    /// For after entries have come or gone.
    void present(std::optional<qsizetype> index);
    void showEntry(std::optional<qsizetype> index);
    /// Has the reader judge the draft, and shows what it makes of it.
    void review();
    void stage();
    void say(const QString& text, bool isFault);

    bool apply();
    /// Has the dungeon use what is saved. False if the author cancels.
    bool takeUp();
    bool mayLose(const QStringList& losses);
    void takeInHand();

    Workspace& m_workspace;
    LiveCatalogs& m_live;
    CatalogDraft m_draft;
    Catalogs m_catalogs; ///< The last version of the draft that the reader accepted.
    Workspace m_showroom;
    std::optional<qsizetype> m_current;
    QList<qsizetype> m_added; ///< Since the dialog opened.
    TypeList* m_list;
    TypeForm* m_form;
    PicturePanel* m_pictures;
    QButtonGroup* m_distance;
    Label* m_remark;
    QDialogButtonBox* m_buttons;
    QStackedLayout* m_pages;
    bool m_isTakenUp = true;
    QList<QWidget*> m_entryButtons;
};

} // namespace dm::editor
