#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>
#include <optional>

namespace dm::editor {

struct NameAndSize {
    QString name;
    QSize size;
};

/// Asks for a name or a size in tiles, and comments on the answer as it is typed.
/// The fields' object names are "name", "width", "height" and "remark".
struct NameAndSizeDialog {
    Q_DECLARE_TR_FUNCTIONS(NameAndSizeDialog)

public:
    struct Remark {
        QString text;
        bool isRefusal = true; ///< Otherwise a warning. It is neither if there is no text.
    };

    QString title;
    QString acceptText;
    std::optional<QString> name; ///< The first value; nothing not to ask.
    std::optional<QSize> size;
    std::function<Remark(const NameAndSize&)> review;

    static Remark requireName(const NameAndSize& typed);

    /// Nothing if the author cancels.
    std::optional<NameAndSize> ask(QWidget* parent) const;
};

} // namespace dm::editor
