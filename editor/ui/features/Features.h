#pragma once

// Each of these binds one side of the editor to a window: its commands, docks and map layers.

#include "editor/ui/shell/Shell.h"
#include "game/rules/Script.h"

namespace dm::editor {

class FileCommands;
class WelcomePage;

void installFiles(Shell& shell, FileCommands& files);
void installExchange(Shell& shell, FileCommands& files);
void installHistory(Shell& shell);
void installHistoryList(Shell& shell);
void installSelection(Shell& shell);
void installTools(Shell& shell);
void installLevels(Shell& shell);
void installMapView(Shell& shell);
void installPreview(Shell& shell);
void installInspector(Shell& shell);
void installProblems(Shell& shell);
/// Starts a play-test in which a script gives the commands.
using ScriptPlayer = std::function<void(const Script&)>;
ScriptPlayer installPlay(Shell& shell);
void installProver(Shell& shell, const ScriptPlayer& play);
void installGenerator(Shell& shell);
void installMinimap(Shell& shell);
void installPrefabs(Shell& shell);
void installWiring(Shell& shell);
void installFind(Shell& shell);
void installCatalogs(Shell& shell, FileCommands& files);
void installRecovery(Shell& shell, FileCommands& files);
void installDiskWarning(Shell& shell, FileCommands& files);
WelcomePage* installWelcome(Shell& shell, FileCommands& files);
void installHelp(Shell& shell);
void installLayout(Shell& shell);
void installAppearance(Shell& shell);

} // namespace dm::editor
