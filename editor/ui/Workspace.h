#pragma once

#include "editor/tools/ToolBox.h"
#include "editor/tools/preview/Camera.h"
#include "editor/ui/style/Pictures.h"
#include "game/view/Renderer.h"

namespace dm::editor {

/// What the widgets of one editor window share. It must outlive them.
struct Workspace {
    Workspace(std::shared_ptr<const Renderer> view, Catalogs builtInCatalogs, IndexedDungeon dungeon, QString path = {})
        : renderer(std::move(view)), builtIn(std::move(builtInCatalogs)), document(std::move(dungeon), std::move(path))
    {
        QObject::connect(&document, &Document::replaced, &document, [this] { pictures.clear(); });
        QObject::connect(&document, &Document::changed, &document, [this](const ChangeEvent& event) {
            if (event.catalogs)
                pictures.clear();
        });
    }

    const std::shared_ptr<const Renderer> renderer;
    const Catalogs builtIn;
    Document document;
    ToolBox tools{document};
    Camera camera{document};
    Pictures pictures{renderer->art()};
};

} // namespace dm::editor
