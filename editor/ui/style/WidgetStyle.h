#pragma once

class QStyle;

namespace dm::editor {

/// Fusion, with check boxes and frames that can be seen on a dark panel as well as a light one.
QStyle* newWidgetStyle();

} // namespace dm::editor
