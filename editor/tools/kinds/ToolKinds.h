#pragma once

#include "editor/tools/Glyph.h"
#include "editor/tools/Tool.h"

namespace dm::editor {

std::unique_ptr<Tool> makeSelectTool();
std::unique_ptr<Tool> makeDigTool();
std::unique_ptr<Tool> makeTileTool();
std::unique_ptr<Tool> makeWallTool();
std::unique_ptr<Tool> makeDoorTool();
std::unique_ptr<Tool> makeRailTool();
std::unique_ptr<Tool> makeOrnateTool();
std::unique_ptr<Tool> makeItemTool();
std::unique_ptr<Tool> makeMonsterTool();
std::unique_ptr<Tool> makeDeviceTool();
std::unique_ptr<Tool> makeMarkerTool();
std::unique_ptr<Tool> makeWireTool();
std::unique_ptr<Tool> makeStartTool();
std::unique_ptr<Tool> makeLineTool();
std::unique_ptr<Tool> makeRectangleTool();
std::unique_ptr<Tool> makeRoomTool();
std::unique_ptr<Tool> makeFillTool();
std::unique_ptr<Tool> makeEyedropperTool();
std::unique_ptr<Tool> makeEraserTool();

} // namespace dm::editor
