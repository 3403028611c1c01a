#include "game/ui/menu/MenuPainter.h"

#include "game/ui/menu/MenuGeometry.h"
#include "game/ui/screen/Panel.h"
#include "game/ui/screen/Scribe.h"
#include "game/view/table/MenuLayout.h"

#include <QPainter>

namespace dm {
namespace {

QString tabletPictureOf(MenuPage::Form form)
{
    if (form == MenuPage::Form::List)
        return "list";
    return form == MenuPage::Form::Note ? "note" : "ledger";
}

QImage carvingOf(const MenuPage& page, const MenuGeometry& geometry, int focus, const ArtLibrary& art)
{
    QImage image(screen::size, QImage::Format_ARGB32_Premultiplied);
    const bool isTitle = page.form == MenuPage::Form::Title;
    image.fill(isTitle ? Qt::transparent : QColor(8, 6, 12, 170));
    QPainter painter(&image);
    if (!isTitle)
        painter.drawImage(geometry.tablet, interfacePiece(art, tabletPictureOf(page.form)));
    if (page.form == MenuPage::Form::Map)
        painter.drawImage(screen::parchment, interfacePiece(art, "parchment"));
    const QString button = page.isColumn() ? "wide-button" : "button";
    const QString card = page.form == MenuPage::Form::Keys ? "button" : "card";
    for (int index = 0; index < page.count(); ++index)
        painter.drawImage(geometry.choices[index],
                          interfacePiece(art, page.isCard(index) ? card : button, index == focus));
    if (page.entry) {
        painter.fillRect(geometry.entry, QColor(150, 108, 48));
        painter.fillRect(geometry.entry.adjusted(1, 1, -1, -1), QColor(10, 9, 14));
    }
    painter.end();
    return image;
}

void paintCard(QPainter& painter, const ScreenFit& fit, const MenuChoice& card, const QRect& box, bool isLit)
{
    Scribe scribe(painter, fit);
    const QRect picture = screen::cardPicture.translated(box.topLeft());
    painter.drawImage(fit.toWindow(picture), card.picture);
    if (card.picture.isNull()) {
        painter.fillRect(fit.toWindow(picture), QColor(10, 9, 14));
        scribe.writeBlock(picture.adjusted(8, 8, -8, -8), card.caption, {11, ink::ash});
    } else {
        const QRect foot = picture.adjusted(0, picture.height() - 15, 0, 0);
        painter.fillRect(fit.toWindow(foot), QColor(8, 6, 12, 170));
        scribe.write(foot.adjusted(3, 0, -3, 0), card.caption, {10.5, ink::bone});
    }
    const QRect line(picture.x() + 3, picture.bottom() + 1, picture.width() - 6, 16);
    scribe.write(line, card.text, {12.5, isLit ? ink::gold : ink::bone, QFont::Bold});
    scribe.write(line.translated(0, 12), card.detail, {10, isLit ? ink::bone : ink::ash});
}

/// The picture fills the screen, and sinks into shadow behind the words.
void paintTitleScene(QPainter& painter, const ScreenFit& fit, const MenuPage& page)
{
    const QSize part = screen::size.scaled(page.picture.size(), Qt::KeepAspectRatio);
    fit.paint(painter, page.picture.copy({{(page.picture.width() - part.width()) / 2, 0}, part}));
    QLinearGradient shade(fit.target().topLeft(), fit.target().bottomLeft());
    shade.setStops({{0, QColor(6, 4, 10, 235)},
                    {0.3, QColor(6, 4, 10, 185)},
                    {0.5, QColor(6, 4, 10, 50)},
                    {1, QColor(6, 4, 10, 150)}});
    painter.fillRect(fit.target(), shade);
    if (page.form != MenuPage::Form::Title)
        return;
    Scribe scribe(painter, fit);
    scribe.write({20, 34, 600, 20}, page.text, {14, ink::bone});
    scribe.writeBlock({20, 54, 600, 74}, page.title.simplified(), {54, ink::gold, QFont::Bold});
}

void paintChoice(QPainter& painter, const ScreenFit& fit, const MenuPage& page, int index, const QRect& box, bool isLit)
{
    constexpr TextStyle onButton{12.5, ink::bone, QFont::Bold};
    const MenuChoice& choice = page.choice(index);
    Scribe scribe(painter, fit);
    if (!page.isCard(index)) {
        scribe.write(box.adjusted(6, 0, -6, 0), choice.text, onButton);
        if (choice.adjust) {
            scribe.write(box.adjusted(10, -1, -10, -1), "‹", {20, ink::gold, QFont::Bold}, Qt::AlignLeft);
            scribe.write(box.adjusted(10, -1, -10, -1), "›", {20, ink::gold, QFont::Bold}, Qt::AlignRight);
        }
    } else if (page.form == MenuPage::Form::Keys) {
        scribe.write(box, choice.detail, onButton);
        scribe.write({box.x() - 150, box.y(), 140, box.height()}, choice.text, {13, isLit ? ink::gold : ink::bone},
                     Qt::AlignRight);
    } else {
        paintCard(painter, fit, choice, box, isLit);
    }
}

void paintCross(QPainter& painter, const QRectF& box)
{
    painter.fillRect(box, QColor(110, 22, 22));
    painter.setPen(QPen(QColor(ink::gold), box.width() / 10, Qt::SolidLine, Qt::RoundCap));
    const QRectF arms = box - QMarginsF(1, 1, 1, 1) * box.width() * 0.3;
    painter.drawLine(arms.topLeft(), arms.bottomRight());
    painter.drawLine(arms.topRight(), arms.bottomLeft());
}

} // namespace

void paintMenu(QPainter& painter, const ScreenFit& fit, const MenuPage& page, int focus, const ArtLibrary& art)
{
    const MenuGeometry geometry(page);
    if (!page.picture.isNull())
        paintTitleScene(painter, fit, page);
    fit.paint(painter, carvingOf(page, geometry, focus, art));
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    if (page.form != MenuPage::Form::Title) {
        Scribe scribe(painter, fit);
        scribe.write(geometry.title, page.title, {19, ink::gold, QFont::Bold});
        scribe.writeBlock(geometry.text, page.text, {13, ink::bone});
    }
    if (page.paint)
        page.paint(painter, fit);
    for (int index = 0; index < page.count(); ++index)
        paintChoice(painter, fit, page, index, geometry.choices[index], index == focus);
    if (page.choice(focus).remove)
        paintCross(painter, fit.toWindow(geometry.crossOf(focus)));
}

} // namespace dm
