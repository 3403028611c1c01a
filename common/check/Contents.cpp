#include "common/check/Contents.h"

namespace dm {
namespace {

void visitBelow(const ContentPath& path, const QList<Content>& contents,
                const std::function<void(const Content&, const ContentPath&)>& visit)
{
    for (qsizetype index = 0; index < contents.size(); ++index) {
        const ContentPath deeper = path + ContentPath{index};
        visit(contents[index], deeper);
        visitBelow(deeper, contents[index].contents, visit);
    }
}

} // namespace

int capacityOf(const Catalogs& catalogs, PartKind kind, const TypeDef& type)
{
    if (!type.isDeclared || kind == PartKind::Monster || type.mechanism == MechanismKind::Portrait)
        return unlimitedCapacity;
    const ItemType* item = kind == PartKind::Item ? catalogs.items.find(type.name) : nullptr;
    return item ? item->capacity : 0;
}

void forEachContent(const QList<Content>& contents,
                    const std::function<void(const Content&, const ContentPath&)>& visit)
{
    visitBelow({}, contents, visit);
}

Params& paramsAt(Details& details, const ContentPath& path)
{
    return path.isEmpty() ? details.params : contentsAt(details, path.first(path.size() - 1))[path.last()].params;
}

QList<Content>& contentsAt(Details& details, const ContentPath& path)
{
    QList<Content>* contents = &details.contents;
    for (const qsizetype index : path)
        contents = &(*contents)[index].contents;
    return *contents;
}

} // namespace dm
