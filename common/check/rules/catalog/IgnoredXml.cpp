#include "common/check/Inspection.h"

namespace dm {
namespace {

/// These can be told only once every catalog has been read.
void checkAttacks(Inspection& inspection)
{
    const Catalogs& catalogs = inspection.dungeon.catalogs;
    for (const ItemType& item : catalogs.items.types()) {
        for (const Attack& action : item.actions) {
            if (action.kind == Attack::Kind::Shoot &&
                std::ranges::count(catalogs.items.types(), action.ammunition, &ItemType::ammunition) == 0)
                inspection.warning("idle-attack", Inspection::tr("%1 shoots %2, which is the ammunition of no item.")
                                                      .arg(item.name, inQuotes(action.ammunition)));
        }
    }
    for (const MonsterType& monster : catalogs.monsters.types()) {
        for (const Attack& attack : monster.attacks) {
            const SpellType* spell = attack.spell ? &catalogs.spells[*attack.spell] : nullptr;
            if (spell && spell->kind != SpellType::Kind::Bolt && spell->kind != SpellType::Kind::Cloud)
                inspection.warning("idle-attack",
                                   Inspection::tr("%1 casts %2, but only a bolt or a cloud works for a monster.")
                                       .arg(monster.name, spell->name));
        }
    }
}

} // namespace

void checkIgnoredXml(Inspection& inspection)
{
    for (const FileError& ignored : inspection.dungeon.catalogs.ignored)
        inspection.warning("ignored-xml", ignored.message() + '.');
    checkAttacks(inspection);
}

} // namespace dm
