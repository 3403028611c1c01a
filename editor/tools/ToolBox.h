#pragma once

#include "editor/tools/Tool.h"

namespace dm::editor {

struct Rehearsal;

/// The tools, which of them is in hand, and the stroke that it is making.
class ToolBox : public QObject {
    Q_OBJECT

public:
    explicit ToolBox(Document& document);

    const std::vector<std::unique_ptr<Tool>>& tools() const { return m_tools; }
    const Tool& current() const { return *m_current; }
    void choose(ToolId id);
    /// Paints with this: with the tool in hand if that can, or else with the first that can.
    void choose(const Swatch& swatch);
    /// Takes up a tool for one job, such as a paste. The last tool comes back when it is spent or cancelled.
    void borrow(std::unique_ptr<Tool> tool);
    /// Null unless one is in hand.
    Tool* borrowed() const { return m_borrowed.get(); }

    /// From press to release is one undo step. A drag passes through every tile on its way, however far it jumps.
    void press(const Target& target, Gesture gesture);
    void drag(const Target& target);
    void release();
    /// Ends the stroke and takes it back, forgets the first of two clicks, or gives back a borrowed tool.
    void cancel();
    bool isStroking() const { return m_edit != nullptr; }
    /// The one under way, or else the last.
    const Stroke& stroke() const { return m_stroke; }
    /// What a click would do, found by trying it on a copy. Nothing for a tool that cannot be tried so.
    std::optional<Rehearsal> rehearse(const Target& target, Gesture gesture) const;

signals:
    /// The tool in hand, or its swatch.
    void choiceChanged();

private:
    void endStroke() { m_edit.reset(); }
    void takeUp(Tool& tool);
    void restock();

    Document& m_document;
    std::vector<std::unique_ptr<Tool>> m_tools;
    Tool* m_current = nullptr;
    std::unique_ptr<Tool> m_borrowed;
    Tool* m_putDown = nullptr; ///< What the borrowed tool stands in for.
    Stroke m_stroke;
    std::unique_ptr<Transaction> m_edit;
};

} // namespace dm::editor
