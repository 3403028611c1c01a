#include "game/ui/sheet/Wording.h"
#include "game/ui/sheet/pages/Figures.h"
#include "game/ui/sheet/pages/Pages.h"

#include <QCoreApplication>

namespace dm::sheet {
namespace {

struct Lintel {
    Q_DECLARE_TR_FUNCTIONS(Lintel)

public:
    static void addChampionTab(Face& face, Desk& desk, int index)
    {
        const QRect box = championTab(index);
        const Champion& champion = desk.party().champions[index];
        face.addPiece(box, "frame", index == desk.who || face.isAt(box));
        face.addPortrait(box.adjusted(3, 3, -3, -3), desk.catalogs(), champion);
        if (index != desk.who && !face.isAt(box))
            face.addWash(box.adjusted(2, 2, -2, -2), QColor(10, 8, 16, 80));
        Target* target = face.addTarget(box);
        if (!target)
            return;
        const QString name = desk.catalogs().champions[champion.type].name.left(24);
        const Offer show{tr("show %1").arg(name), [&desk, index] { desk.show(desk.page, index); }};
        const Offer give{tr("give to %1").arg(name), [&desk, index] { desk.order(Command::stow(index)); }};
        target->takesDrops = desk.party().hand && desk.page == SheetPage::Pack;
        target->main = target->takesDrops ? give : show;
        if (target->takesDrops)
            target->second = show;
    }

    static void addName(Face& face, const Desk& desk)
    {
        const Champion& champion = desk.champion();
        const ChampionType& type = desk.catalogs().champions[champion.type];
        const QList<Figure> woes = afflictionsOf(champion, Stats::of(desk.catalogs(), champion));
        const QRect box = namePlate.adjusted(3, 0, -3, 0);
        face.addWords(box.adjusted(0, 1, 0, -12), type.name, style::name);
        face.addWords(box.adjusted(0, 15, 0, -1), woes.isEmpty() ? type.calling : woes.first().name,
                      {10, woes.isEmpty() ? style::label.colour : inkOf(Description::Tone::Bad, Ground::Slate)});
    }

    static void addPageTabs(Face& face, Desk& desk)
    {
        for (const auto& [page, name] : {std::pair(SheetPage::Pack, tr("Pack")),
                                         {SheetPage::Numbers, tr("Stats")},
                                         {SheetPage::Book, tr("Spells")}}) {
            const QRect box = pageTab(static_cast<int>(page));
            const bool isLit = page == desk.page;
            face.addPiece(box, "tab", isLit);
            face.addWords(box, name, {11, isLit || face.isAt(box) ? ink::gold : style::label.colour, QFont::Bold});
            if (Target* target = face.addTarget(box))
                target->main = {tr("show this page"), [&desk, next = page] { desk.show(next, desk.who); }};
        }
        face.addButton(closeButton, "close", {tr("close"), [&desk] { desk.isOpen = false; }});
    }
};

} // namespace

void addLintel(Face& face, Desk& desk)
{
    for (int index = 0; index < desk.party().champions.size(); ++index)
        Lintel::addChampionTab(face, desk, index);
    Lintel::addName(face, desk);
    Lintel::addPageTabs(face, desk);
}

} // namespace dm::sheet
