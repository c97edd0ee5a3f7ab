/* dealings.h: sensible commands for belongings, shops, the bank and trade. */
#pragma once

#include "bots/draft.h"

Idea deal_tidy, deal_dress, deal_undress, deal_use, deal_drop, deal_drop_coin;
Idea deal_buy, deal_sell, deal_learn, deal_bank, deal_end_visit;
Idea deal_choose, deal_end_conversation, deal_abandon;
Idea deal_invite, deal_agree, deal_offer, deal_accept, deal_end_trade;
