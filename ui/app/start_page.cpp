#include "ui/app/start_page.h"

#include "ui/app/game_module.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gridfire::ui::app {
namespace {

/// A picture that fills its space, cropped instead of stretched.
class CoverPicture : public QWidget {
public:
    explicit CoverPicture(QString name) : name_(std::move(name))
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QRectF picture({}, QSizeF(16, 9).scaled(size(), Qt::KeepAspectRatioByExpanding));
        picture.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        art_.draw(painter, name_, picture);
    }

private:
    QString name_;
    kit::Art art_;
};

} // namespace

StartPage::StartPage(const kit::Preferences& preferences, const std::set<storage::GameKind>& unfinished)
{
    QLabel* title = kit::makeLabel("Gridfire", kit::TextRole::Title);
    title->setFont(kit::scaledFont(font(), 3, QFont::Bold));
    QLabel* motto =
        kit::makeLabel(tr("Two games against a computer that cannot peek."), kit::TextRole::Muted);
    motto->setAlignment(Qt::AlignCenter);

    auto* cards = new QHBoxLayout;
    cards->setSpacing(20);
    cards->addStretch();
    for (const storage::GameKind kind : storage::kGameNames.values())
        cards->addWidget(makeCard(kind, preferences, unfinished.contains(kind)), 10);
    cards->addStretch();

    auto* links = new QHBoxLayout;
    const auto addLink = [&](const QString& text, void (StartPage::*request)()) {
        QPushButton* button = kit::makeButton(text);
        connect(button, &QPushButton::clicked, this, request);
        links->addWidget(button);
    };
    links->addStretch();
    addLink(tr("Open…"), &StartPage::openRequested);
    addLink(tr("History"), &StartPage::historyRequested);
    addLink(tr("Statistics"), &StartPage::statisticsRequested);
    links->addStretch();

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(20, 12, 20, 16);
    page->addStretch(1);
    page->addWidget(title, 0, Qt::AlignHCenter);
    page->addWidget(motto);
    page->addSpacing(12);
    page->addLayout(cards, 16);
    page->addSpacing(12);
    page->addLayout(links);
    page->addStretch(1);
}

QWidget* StartPage::makeCard(storage::GameKind kind, const kit::Preferences& preferences, bool unfinished)
{
    const GameModule& game = moduleOf(kind);
    auto* card = new kit::Card;
    card->setAccessibleName(game.title());
    card->setMaximumSize(44 * fontMetrics().height(), 38 * fontMetrics().height());

    QPushButton* play = kit::makeButton(unfinished ? tr("Continue") : tr("Play"));
    play->setDefault(true);
    play->setAccessibleDescription(game.title());
    connect(play, &QPushButton::clicked, this,
            [this, kind, unfinished] { emit unfinished ? resumeRequested(kind) : playRequested(kind); });
    QPushButton* choose = kit::makeButton(tr("New game…"));
    choose->setAccessibleDescription(game.title());
    connect(choose, &QPushButton::clicked, this, [this, kind] { emit newGameRequested(kind); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(play);
    buttons->addWidget(choose);

    QLabel* blurb = kit::makeLabel(game.blurb());
    blurb->setAlignment(Qt::AlignTop);
    blurb->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(12, 12, 12, 12);
    column->addWidget(new CoverPicture(game.cover()), 1);
    column->addWidget(kit::makeLabel(game.title(), kit::TextRole::Title));
    column->addWidget(blurb);
    column->addWidget(
        kit::makeLabel(unfinished ? tr("You have an unfinished game.") : game.describeChoices(preferences),
                       kit::TextRole::Muted));
    column->addLayout(buttons);
    if (focusProxy() == nullptr)
        setFocusProxy(play);
    return card;
}

} // namespace gridfire::ui::app
