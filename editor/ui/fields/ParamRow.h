#pragma once

#include "editor/ui/fields/ParamFields.h"

class QGridLayout;
class QToolButton;

namespace dm::editor {

class Label;

/// A field with its label, which knows the author's edits from what it was given to show.
struct ParamRow {
    ParamDef param;
    ParamField field;
    Label* label = nullptr;
    QToolButton* reset = nullptr; ///< Null for what is no parameter, and has no default.
    bool isDeclared = true;
    std::optional<ParamValue> stored = {}; ///< What the document held when the field was last filled.
    ParamValue shown = {};                 ///< What the field read as then. Anything else is the author's edit.
    bool isMixed = false;                  ///< It stands for values that differ, and shows none.

    /// Adds its widgets to a new line of a grid with three columns.
    void addTo(QGridLayout& grid, int line);
    void show(const ParamValue& value);
    /// Shows the value that they all are, or else that they are mixed.
    void showAll(const QList<ParamValue>& values);
    std::optional<ParamValue> takeEdit();
};

/// The declared parameters, then as text those that are set and that the type does not declare.
QList<ParamDef> paramsOf(const TypeDef& type, const Params& set);

/// Its object names are "param:NAME" and "reset:NAME".
ParamRow makeParamRow(const ParamDef& param, const TypeDef& type, Workspace& workspace,
                      const std::function<void()>& finished, const ContentPath& path = {});

} // namespace dm::editor
