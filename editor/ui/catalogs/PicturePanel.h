#pragma once

#include "editor/document/catalogs/CatalogDraft.h"
#include "editor/ui/Workspace.h"
#include "editor/ui/catalogs/FormTables.h"

#include <QWidget>

namespace dm::editor {

/// The pictures of one entry of a draft, each with buttons that choose it from disk or from the art at hand.
class PicturePanel : public QWidget {
    Q_OBJECT

public:
    PicturePanel(CatalogDraft& draft, const Workspace& showroom);

    void showEntry(qsizetype index);
    /// The pictures may have changed although their names have not.
    void invalidate() { m_shown.clear(); }

signals:
    void edited();
    void refused(const QString& why);

private:
    QWidget* makeRow(const PictureSlot& slot, const QString& name);
    QIcon iconOf(const QString& name) const;
    bool isOwn(const QString& name) const;
    void chooseFile(const PictureSlot& slot);
    void chooseArt(const PictureSlot& slot);
    void set(const PictureSlot& slot, const QString& name);

    CatalogDraft& m_draft;
    const Workspace& m_showroom;
    qsizetype m_index = 0;
    QStringList m_shown;
    QList<QWidget*> m_rows;
};

} // namespace dm::editor
