#include "ui/app/start_page.h"

#include "ui/app/game_front.h"
#include "ui/kit/art.h"
#include "ui/kit/card.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gridfire::ui {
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
    Art art_;
};

} // namespace

StartPage::StartPage(const Preferences& preferences, const std::set<storage::GameKind>& unfinished)
{
    QLabel* title = makeLabel("Gridfire", TextRole::Title);
    title->setFont(scaledFont(font(), 3, QFont::Bold));
    QLabel* motto = makeLabel(tr("Two games against a computer that cannot peek."), TextRole::Muted);
    motto->setAlignment(Qt::AlignCenter);

    auto* cards = new QHBoxLayout;
    cards->setSpacing(20);
    cards->addStretch();
    for (const storage::GameKind kind : storage::kGameNames.values())
        cards->addWidget(makeCard(kind, preferences, unfinished.contains(kind)), 10);
    cards->addStretch();

    auto* links = new QHBoxLayout;
    const auto addLink = [&](const QString& text, void (StartPage::*request)()) {
        QPushButton* button = makeButton(text);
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

QWidget* StartPage::makeCard(storage::GameKind kind, const Preferences& preferences, bool unfinished)
{
    const GameFront& front = frontOf(kind);
    auto* card = new Card;
    card->setAccessibleName(front.title());
    card->setMaximumSize(44 * fontMetrics().height(), 38 * fontMetrics().height());

    QPushButton* play = makeButton(unfinished ? tr("Continue") : tr("Play"));
    play->setDefault(true);
    play->setAccessibleDescription(front.title());
    connect(play, &QPushButton::clicked, this,
            [this, kind, unfinished] { emit unfinished ? resumeRequested(kind) : playRequested(kind); });
    QPushButton* choose = makeButton(tr("New game…"));
    choose->setAccessibleDescription(front.title());
    connect(choose, &QPushButton::clicked, this, [this, kind] { emit newGameRequested(kind); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(play);
    buttons->addWidget(choose);

    QLabel* blurb = makeLabel(front.blurb());
    blurb->setAlignment(Qt::AlignTop);
    blurb->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(12, 12, 12, 12);
    column->addWidget(new CoverPicture(front.cover()), 1);
    column->addWidget(makeLabel(front.title(), TextRole::Title));
    column->addWidget(blurb);
    column->addWidget(
        makeLabel(unfinished ? tr("You have an unfinished game.") : front.describeChoices(preferences),
                  TextRole::Muted));
    column->addLayout(buttons);
    if (focusProxy() == nullptr)
        setFocusProxy(play);
    return card;
}

} // namespace gridfire::ui
