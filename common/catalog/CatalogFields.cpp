#include "common/catalog/CatalogFields.h"

#include "common/catalog/play/PlayReader.h"
#include <ranges>

namespace dm {

QList<ParamDef> fieldsOf(const QString& kind, const QStringList& path, const Catalogs& catalogs)
{
    const QStringList tags = QStringList{kind, kind.chopped(1)} + path;
    QString specimen;
    for (const QString& tag : tags | std::views::reverse)
        specimen = QString("<%1>%2</%1>").arg(tag, specimen);

    CatalogFile file({}, specimen.toUtf8(), kind, {});
    const QDomElement entry = file.entries().value(0);
    QDomElement innermost = entry;
    while (innermost.hasChildNodes())
        innermost = innermost.firstChildElement();
    file.overhear(innermost);
    forEachCatalog(catalogs, [&]<typename Type>(const QString& name, const Catalog<Type>& /*catalog*/) {
        if (name != kind)
            return;
        Type type;
        file.read(entry, type, catalogs);
        if constexpr (requires(PlayReader reader) { reader.read(entry, type); })
            PlayReader(file, catalogs).read(entry, type);
    });
    return file.asked();
}

} // namespace dm
