#include "common/check/Inhabitants.h"
#include "common/check/Repairs.h"

namespace dm {
namespace {

/// What does not fit in one part, at any depth.
struct Overflow {
    const Catalogs& catalogs;
    QList<Content> spilt = {};
    QString message = {}; ///< About the last holder that was too full.

    /// Returns what fits.
    QList<Content> trim(PartKind kind, const TypeDef& holder, QList<Content> contents)
    {
        for (Content& content : contents)
            content.contents = trim(PartKind::Item, catalogs.items[content.type], content.contents);
        const int capacity = capacityOf(catalogs, kind, holder);
        if (contents.size() <= capacity)
            return contents;
        message = capacity == 0
                      ? Inspection::tr("This %1 holds nothing, but has a %2 inside. Only a container, a monster group "
                                       "or a portrait has contents.")
                            .arg(holder.name, catalogs.items[contents.first().type].name)
                      : Inspection::tr("This %1 has %2 items inside, but room for %3.")
                            .arg(holder.name, QString::number(contents.size()), QString::number(capacity));
        spilt += contents.sliced(capacity);
        return contents.first(capacity);
    }
};

Fix spill(const Inspection& inspection, const Part& part, const QList<Content>& kept, const QList<Content>& spilt)
{
    const Fix trim = editDetails(inspection, part, Inspection::tr("Put what does not fit on the floor"),
                                 [kept](Details& details) { details.contents = kept; });
    return {trim.label, [trim, spilt, place = part.place, corner = aheadLeft(part.side)](Dungeon& mended) {
                trim.apply(mended);
                editThings(mended, place, [&](Things& things) {
                    for (const Content& content : spilt)
                        things.items.append({content.type, corner, {{}, content.params, content.contents}});
                });
            }};
}

} // namespace

void checkOverfullThings(Inspection& inspection)
{
    for (const Part& part : inspection.parts) {
        Overflow overflow{inspection.dungeon.catalogs};
        const QList<Content> kept = overflow.trim(part.kind, *part.type, part.details.contents);
        if (overflow.spilt.isEmpty())
            continue;
        std::optional<Fix> fix;
        if (!inspection.dungeon.isRock(part.place))
            fix = spill(inspection, part, kept, overflow.spilt);
        inspection.error("overfull", overflow.message, part.place, fix);
    }
}

} // namespace dm
