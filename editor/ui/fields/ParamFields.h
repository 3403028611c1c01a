#pragma once

#include "common/check/Contents.h"
#include "editor/ui/Workspace.h"

#include <QWidget>
#include <functional>

class QComboBox;

namespace dm::editor {

/// The widget that edits one parameter.
struct ParamField {
    QWidget* widget = nullptr;
    std::function<void(const ParamValue&)> show;
    /// What the widget holds now, even if it is half typed.
    std::function<ParamValue()> read;
};

/// `finished` is called when the author may have settled on a value, and never by `show`.
/// `owner` is the kind of mechanism that has the parameter, and `path` leads to it if it is inside the selection.
ParamField makeParamField(const ParamDef& param, MechanismKind owner, Workspace& workspace,
                          const std::function<void()>& finished, const ContentPath& path = {});

/// A parameter's name as words: "Opened" for isOpened, and "By party" for byParty.
QString labelFor(const QString& paramName);

/// One line of text.
ParamField makeLineField(const std::function<void()>& finished);
/// Fits a field to a narrow panel that scrolls, and to the editor's one history.
void tameField(QWidget& field);

/// A list of types with their pictures; each entry's data is its name.
void fillTypeList(QComboBox& list, const QList<const TypeDef*>& types, const Workspace& workspace);
/// Makes that name current, adding it as undeclared if the list lacks it.
void showName(QComboBox& list, const QString& name);
QComboBox* makeList();

} // namespace dm::editor
