#include "tools/cli/Subcommand.h"

#include <QJsonArray>

namespace dm::cli {
namespace {

using Listing = QList<std::pair<QString, QStringList>>;

Listing declaredNames(const Catalogs& catalogs)
{
    Listing listing;
    forEachCatalog(catalogs, [&](const char* kind, const auto& catalog) {
        QStringList names;
        for (const TypeDef& type : catalog.types()) {
            if (type.isDeclared)
                names.append(type.name);
        }
        listing.append({kind, names});
    });
    return listing;
}

Result<Answer> listCatalogs(const Request& request)
{
    Catalogs catalogs = request.builtIn;
    if (!request.files.isEmpty()) {
        const Result<Dungeon> dungeon = request.dungeon();
        if (!dungeon)
            return dungeon.error();
        catalogs = dungeon->catalogs;
    }
    QJsonObject object;
    QStringList lines;
    for (const auto& [kind, names] : declaredNames(catalogs)) {
        object.insert(kind, QJsonArray::fromStringList(names));
        lines.append((kind + ':').leftJustified(15) + (names.isEmpty() ? Tool::tr("none") : names.join(", ")));
    }
    return request.wantsJson() ? Answer::json(object) : Answer::lines(lines);
}

} // namespace

Subcommand catalogCommand()
{
    return {"catalog",
            Tool::tr("List the types that the catalogs declare."),
            {{"FILE", Tool::tr("A .dungeon file whose own catalogs are listed too."), true}},
            {jsonOption()},
            listCatalogs};
}

} // namespace dm::cli
