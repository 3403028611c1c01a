#pragma once

#include "editor/document/catalogs/CatalogDraft.h"
#include "editor/ui/catalogs/FormFields.h"
#include "editor/ui/catalogs/FormTables.h"

#include <QScrollArea>

class QBoxLayout;

namespace dm::editor {

/// Edits all of one entry of a draft but its pictures. A field's object name is its path, as in "action0/damage".
class TypeForm : public QScrollArea {
    Q_OBJECT

public:
    /// Lists of items, spells and sounds come from the showroom's catalogs.
    TypeForm(CatalogDraft& draft, Workspace& showroom);

    /// Call commit() first: what is half typed is dropped.
    void showEntry(std::optional<qsizetype> index);
    /// Enters what has been typed into the draft.
    void commit();
    void focusName();

signals:
    void edited();
    void refused(const QString& why);

private:
    /// A child's tag, and how many with that tag come before it.
    using Step = std::pair<QString, qsizetype>;
    using Path = QList<Step>;

    TypeKind kind() const { return m_draft.entries()[m_index].kind; }
    void build();
    /// For a change that alters which fields there are. The field that made it is still in its signal.
    void buildSoon();
    QLayout* makeHeading(const XmlElement& entry);
    QLayout* makeAttributes(const XmlElement& element, const Path& path);
    QLayout* makeParam(const XmlElement& param, const Path& path);
    QWidget* makeField(const XmlElement& element, const Path& path, const ParamDef& def);
    void addSection(QBoxLayout& column, const XmlElement& entry, const FormSection& section);
    QWidget* makeCard(const XmlElement& element, const Step& step, bool isRemovable);

    void change(const Path& path, const std::function<void(XmlElement&)>& edit);
    void rename(const QString& name);
    void setAttribute(const Path& path, const ParamDef& def, const QString& text);
    void renameParam(const Path& path, const QString& name);
    void addChild(XmlElement child);
    void removeChild(const Step& step);

    CatalogDraft& m_draft;
    Workspace& m_showroom;
    FormFields m_fields;
    qsizetype m_index = -1;
    bool m_isStale = false;
    QString m_refusal;
};

} // namespace dm::editor
