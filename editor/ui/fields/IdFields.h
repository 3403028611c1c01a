#pragma once

#include "editor/ui/fields/ParamFields.h"

#include "editor/ui/fields/ElidingList.h"
#include <QComboBox>

namespace dm::editor {

/// A list that is filled only when the author turns to it, since what it lists grows with the dungeon.
class LazyList : public ElidingList {
public:
    using Filler = std::function<void(QComboBox&)>;

    explicit LazyList(Filler fill);

    /// Holds this alone until it is next used; with no text, nothing.
    void showOnly(const QString& text, const QIcon& picture = {});
    void showPopup() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void stock();

    Filler m_fill;
    bool m_isStocked = false;
};

/// The picture that best shows what has this id; none if nothing has.
QIcon pictureOfId(const Workspace& workspace, const QString& id);

/// For a parameter that is an id or a list of them: typed, chosen from a list, or picked on the map.
/// Its actions have the object names "pick" and "jump".
ParamField makeIdField(const ParamDef& param, MechanismKind owner, const ContentPath& path, Workspace& workspace,
                       const std::function<void()>& finished);

/// For a list to choose from: all, or those about the selection if they are too many to scroll through.
QStringList idsToOffer(const Document& document);

} // namespace dm::editor
