#pragma once

#include "editor/ui/fields/ParamFields.h"

namespace dm::editor {

/// The fields of a form whose values are the texts of attributes.
class FormFields {
public:
    using Apply = std::function<void(const QString&)>;

    /// `finished` is called when the author may have settled on a value.
    FormFields(Workspace& workspace, std::function<void()> finished)
        : m_workspace(workspace), m_finished(std::move(finished))
    {
    }

    /// A widget that shows `text`, or without one the default. It is for the caller to lay out.
    QWidget* add(const QString& objectName, const ParamDef& def, const std::optional<QString>& text, Apply apply);
    /// Applies each value that the author has changed, even if it is half typed. Returns whether there was one.
    bool applyEdits();
    void clear() { m_bindings.clear(); }

private:
    struct Binding {
        ParamField field;
        ParamValue shown;
        Apply apply;
    };

    ParamField makeField(const ParamDef& def);

    Workspace& m_workspace;
    std::function<void()> m_finished;
    QList<Binding> m_bindings;
};

} // namespace dm::editor
