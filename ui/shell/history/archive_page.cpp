#include "ui/shell/history/archive_page.h"

#include "ui/kit/widgets/back_button.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStackedLayout>

namespace gridfire::ui::history {

ArchivePage::ArchivePage(const QString& title, const QString& dataFolder)
    : history_(dataFolder), header_(new QHBoxLayout), middle_(new QStackedLayout), footer_(new QHBoxLayout),
      back_(new kit::BackButton(this)), headline_(kit::makeLabel({}, kit::TextRole::Heading)),
      detail_(kit::makeLabel({}, kit::TextRole::Muted))
{
    setAccessibleName(title);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(10, 8, 10, 6);
    page->addLayout(header_);
    page->addLayout(middle_, 1);
    page->addLayout(footer_);
    header_->addWidget(kit::makeLabel(title, kit::TextRole::Title), 1);
    footer_->addWidget(back_);
    footer_->addStretch();

    auto* notice = new kit::Card;
    auto* column = new QVBoxLayout(notice);
    column->addStretch();
    for (QLabel* label : {headline_, detail_}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addStretch();
    middle_->addWidget(notice);
}

void ArchivePage::load()
{
    showNotice({}, tr("Reading your games…"));
    job_.run([history = history_](const std::stop_token& stop) { return history.games(stop); },
             [this](std::vector<storage::GameSummary> games) { takeGames(std::move(games)); });
}

void ArchivePage::setBody(QWidget* body)
{
    middle_->addWidget(body);
}

void ArchivePage::showBody()
{
    middle_->setCurrentIndex(1);
    setAccessibleDescription({});
}

void ArchivePage::showNotice(const QString& headline, const QString& detail)
{
    headline_->setText(headline);
    detail_->setText(detail);
    middle_->setCurrentIndex(0);
    setAccessibleDescription((headline + ' ' + detail).trimmed());
}

} // namespace gridfire::ui::history
