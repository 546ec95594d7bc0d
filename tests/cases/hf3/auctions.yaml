# Model-written cases from the book.
- id: hf3-research-three-cards-in-hand
  title: Three cards in hand
  move: {ruleset: hf3, action: research, facts: {hand_size: 3, bid: 0}}
  expect: {verdict: legal, cites: [I3, I3.2], says: Research auctions the top card of}
- id: hf3-research-four-cards-in-hand
  title: Four cards in hand
  move: {ruleset: hf3, action: research, facts: {hand_size: 4}}
  expect: {verdict: illegal, cites: [I3.2], remedy: {discards: 1}}
- id: hf3-research-discarding-first
  title: Discarding first
  move: {ruleset: hf3, action: research, facts: {hand_size: 5, discards: 2}}
  expect: {verdict: legal, cites: [I3.2, G10]}
- id: hf3-research-skunkworks-as-read-from-card
  title: Skunkworks as read from the card
  move: {ruleset: hf3, action: research, facts: {hand_size: 6, skunkworks: true, skunkworks_text_waives_limit: true}}
  expect: {verdict: legal, cites: [Q2.2.2, Q2.2.3], says: As its card reads}
- id: hf3-research-skunkworks-with-card-unread
  title: Skunkworks with the card unread
  move: {ruleset: hf3, action: research, facts: {hand_size: 4, skunkworks: true}}
  expect: {verdict: undecidable, cites: [Q2.2.2]}
- id: hf3-research-colonist-specialty-asked
  title: A Colonist's specialty is asked
  move: {ruleset: hf3, action: research, facts: {hand_size: 0, performer: colonist}}
  expect: {verdict: needs-facts, cites: [I1.3], asks: colonist_specialties}
- id: hf3-research-siren-cybernautics-with-card-unread
  title: Siren Cybernautics with the card unread
  move: {ruleset: hf3, action: research, facts: {hand_size: 0, performer: colonist, colonist_specialties: [finance], granted_by: siren-cybernautics}}
  expect: {verdict: undecidable, cites: [Q2.11.18]}
- id: hf3-research-skunkworks-fails-in-war
  title: Skunkworks fails in War
  move: {ruleset: hf3, action: research, facts: {hand_size: 4, skunkworks: true, politics: war}}
  expect: {verdict: illegal, cites: [I3.2, B19.4]}
- id: hf3-research-skunkworks-fails-away-from-home
  title: Skunkworks fails away from home
  move: {ruleset: hf3, action: research, facts: {hand_size: 4, skunkworks: true, bernal_at_home: false}}
  expect: {verdict: illegal, cites: [I3.2, Q2.2]}
- id: hf3-research-skunkworks-needs-no-bernal-without
  title: Skunkworks needs no Bernal without the module
  move: {ruleset: hf3, action: research, without: [bernal], facts: {hand_size: 4, skunkworks: true, skunkworks_text_waives_limit: true, bernal_at_home: false}}
  expect: {verdict: legal, cites: [R3]}
- id: hf3-research-one-auction-turn
  title: One auction a turn
  move: {ruleset: hf3, action: research, facts: {already_auctioned: true}}
  expect: {verdict: illegal, cites: [I3.1]}
- id: hf3-research-auctioneer-must-open
  title: The auctioneer must open
  move: {ruleset: hf3, action: research, facts: {opens_bidding: false}}
  expect: {verdict: illegal, cites: [I3.3]}
- id: hf3-research-extra-cost-comes-out-bid
  title: The extra cost comes out of the bid
  move: {ruleset: hf3, action: research, facts: {hand_size: 0, performer: colonist, wt: 3, bid: 3, colonist_specialties: [science, engineering, finance]}}
  expect: {verdict: illegal, cites: [I3.3]}
- id: hf3-research-only-top-card
  title: Only the top card
  move: {ruleset: hf3, action: research, facts: {from_top: false}}
  expect: {verdict: illegal, cites: [I3]}
- id: hf3-research-colonist-deck-too
  title: The Colonist deck too
  move: {ruleset: hf3, action: research, facts: {hand_size: 0, deck: colonist}}
  expect: {verdict: legal, cites: [I3.6]}
- id: hf3-research-no-reactor-deck-in-basic
  title: No reactor deck in the basic game
  move: {ruleset: hf3, action: research, without: [support], facts: {deck: reactor}}
  expect: {verdict: illegal, cites: [R1]}
- id: hf3-research-no-freighter-deck-without-module
  title: No Freighter deck without the module
  move: {ruleset: hf3, action: research, without: [freighter], facts: {deck: freighter}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-research-no-colonist-deck-without-module
  title: No Colonist deck without the module
  move: {ruleset: hf3, action: research, without: [colonist], facts: {deck: colonist}}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-research-no-gw-deck-without-module
  title: No GW deck without the module
  move: {ruleset: hf3, action: research, without: [gw-thruster], facts: {deck: gw-thruster}}
  expect: {verdict: illegal, cites: [R5]}
- id: hf3-research-paleoconservatism-with-no-lab
  title: Paleoconservatism with no Lab
  move: {ruleset: hf3, action: research, facts: {politics: paleoconservatism, player: red, lab: none}}
  expect: {verdict: illegal, cites: [I3.7]}
- id: hf3-research-paleoconservatism-with-lab
  title: Paleoconservatism with a Lab
  move: {ruleset: hf3, action: research, facts: {hand_size: 1, politics: paleoconservatism, player: red, lab: {kind: factory, science: tno-science}}}
  expect: {verdict: legal, cites: [I3.7]}
- id: hf3-research-paleoconservatism-with-another-lab
  title: Paleoconservatism with another's Lab
  move: {ruleset: hf3, action: research, facts: {politics: paleoconservatism, player: red, lab: {kind: undisputed-lab, owner: opponent}}}
  expect: {verdict: illegal, cites: [I3.7]}
- id: hf3-research-paleoconservatism-spares-white
  title: Paleoconservatism spares white
  move: {ruleset: hf3, action: research, facts: {hand_size: 1, politics: paleoconservatism, player: white}}
  expect: {verdict: legal, cites: [I3.7]}
- id: hf3-research-purple-ignores-paleoconservatism
  title: Purple ignores Paleoconservatism
  move: {ruleset: hf3, action: research, facts: {hand_size: 1, politics: paleoconservatism, player: purple, bernal_promoted: true, lab: none}}
  expect: {verdict: legal, cites: [Q2.9.4], says: Purple's promoted Bernal may ignore Paleoconservatism}
- id: hf3-research-engineer-cannot-research
  title: An engineer cannot research
  move: {ruleset: hf3, action: research, facts: {performer: colonist, colonist_specialties: [engineering]}}
  expect: {verdict: illegal, cites: [I1.3]}
- id: hf3-research-engineer-at-science-bernal-can
  title: An engineer at the Science Bernal can
  move: {ruleset: hf3, action: research, facts: {hand_size: 0, performer: colonist, colonist_specialties: [engineering], player: white, bernal_promoted: true, performer_at_bernal: true}}
  expect: {verdict: legal, cites: [Q2.9.6], says: A Colonist at white's promoted Bernal}
- id: hf3-research-engineer-away-from-science-bernal
  title: An engineer away from the Science Bernal
  move: {ruleset: hf3, action: research, facts: {performer: colonist, colonist_specialties: [engineering], player: white, bernal_promoted: true, performer_at_bernal: false}}
  expect: {verdict: illegal, cites: [I1.3]}
- id: hf3-research-siren-cybernautics-grants-it
  title: Siren Cybernautics grants it
  move: {ruleset: hf3, action: research, facts: {hand_size: 0, performer: colonist, colonist_specialties: [engineering], granted_by: siren-cybernautics, card_names_operation: true}}
  expect: {verdict: legal, cites: [Q2.11.18], says: What Siren Cybernautics grants needs no}
- id: hf3-recruit-not-without-module
  title: Not without the module
  move: {ruleset: hf3, action: recruit, without: [colonist], facts: {}}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-recruit-one-three
  title: One of three
  move: {ruleset: hf3, action: recruit, facts: {hand_size: 3}}
  expect: {verdict: legal, cites: [I4], says: Recruit draws three Colonists}
- id: hf3-recruit-two-three
  title: Two of three
  move: {ruleset: hf3, action: recruit, facts: {cards_auctioned: 2}}
  expect: {verdict: illegal, cites: [I4]}
- id: hf3-recruit-hand-limit-holds
  title: The hand limit holds
  move: {ruleset: hf3, action: recruit, facts: {hand_size: 4}}
  expect: {verdict: illegal, cites: [I3.2]}
- id: hf3-recruit-paleoconservatism-no-bar
  title: Paleoconservatism is no bar
  move: {ruleset: hf3, action: recruit, facts: {hand_size: 0, politics: paleoconservatism, player: red}}
  expect: {verdict: legal, cites: [I3.7]}
- id: hf3-bid-lowering-zero
  title: Lowering to zero
  move: {ruleset: hf3, action: bid, facts: {bid: 0, earlier_bid: 1}}
  expect: {verdict: illegal, cites: [I3.3], says: cannot be lowered}
- id: hf3-bid-matching-highest
  title: Matching the highest
  move: {ruleset: hf3, action: bid, facts: {hand_size: 3, bid: 3, highest_bid: 3, earlier_bid: 3, wt: 2, home_ffts: 1}}
  expect: {verdict: legal, cites: [I3.3], says: After the active player opens}
- id: hf3-bid-beyond-your-wt
  title: Beyond your WT
  move: {ruleset: hf3, action: bid, facts: {bid: 4, wt: 3}}
  expect: {verdict: illegal, cites: [I3.3]}
- id: hf3-bid-below-zero
  title: Below zero
  move: {ruleset: hf3, action: bid, facts: {bid: -1, earlier_bid: 0}}
  expect: {verdict: illegal, cites: [I3.3], says: lowest bid}
- id: hf3-bid-lowering-bid
  title: Lowering a bid
  move: {ruleset: hf3, action: bid, facts: {bid: 1, earlier_bid: 2}}
  expect: {verdict: illegal, cites: [I3.3]}
- id: hf3-bid-below-highest
  title: Below the highest
  move: {ruleset: hf3, action: bid, facts: {hand_size: 0, bid: 1, highest_bid: 2}}
  expect: {verdict: undecidable, cites: [I3.3]}
- id: hf3-bid-before-auctioneer
  title: Before the auctioneer
  move: {ruleset: hf3, action: bid, facts: {first_bid: true}}
  expect: {verdict: illegal, cites: [I3.3]}
- id: hf3-bid-with-card
  title: With a card
  move: {ruleset: hf3, action: bid, facts: {offers_more_than_wt: true}}
  expect: {verdict: illegal, cites: [I3.3]}
- id: hf3-bid-with-four-cards
  title: With four cards
  move: {ruleset: hf3, action: bid, facts: {hand_size: 4}}
  expect: {verdict: illegal, cites: [I3.2]}
- id: hf3-bid-discarding-out-turn
  title: Discarding out of turn
  move: {ruleset: hf3, action: bid, facts: {hand_size: 4, discards: 1}}
  expect: {verdict: illegal, cites: [I3.2, G]}
- id: hf3-win-auction-auctioneer-wins-tie-and-pays
  title: The auctioneer wins a tie and pays the supply
  move: {ruleset: hf3, action: win-auction, facts: {winner: auctioneer, auctioneer_bid: 3, best_other_bid: 3}}
  expect: {verdict: legal, cites: [I3.4], figures: {payee: supply, cost: 3}, says: The winning bid is paid to}
- id: hf3-win-auction-another-player-cannot-win-that
  title: Another player cannot win that tie
  move: {ruleset: hf3, action: win-auction, facts: {winner: other-player, winning_bid: 3, auctioneer_bid: 3}}
  expect: {verdict: illegal, cites: [I3.4]}
- id: hf3-win-auction-higher-bid-paid-auctioneer
  title: A higher bid is paid to the auctioneer
  move: {ruleset: hf3, action: win-auction, facts: {winner: other-player, winning_bid: 4, auctioneer_bid: 3, stated_payee: auctioneer}}
  expect: {verdict: legal, cites: [I3.4]}
- id: hf3-win-auction-auctioneer-outbid
  title: The auctioneer is outbid
  move: {ruleset: hf3, action: win-auction, facts: {winner: auctioneer, winning_bid: 2, best_other_bid: 3}}
  expect: {verdict: illegal, cites: [I3.4]}
- id: hf3-win-auction-others-do-not-settle-their
  title: Others do not settle their own tie
  move: {ruleset: hf3, action: win-auction, facts: {winner: other-player, auctioneer_chose: false}}
  expect: {verdict: illegal, cites: [I3.4]}
- id: hf3-win-auction-no-supports-for-supports
  title: No supports for supports
  move: {ruleset: hf3, action: win-auction, facts: {winner: auctioneer, supports_listed: 1, stated_supports: 2}}
  expect: {verdict: illegal, cites: [I3.4.1, K1], figures: {supports: 1}}
- id: hf3-win-auction-no-searching-for-fitting-support
  title: No searching for a fitting support
  move: {ruleset: hf3, action: win-auction, facts: {supports_from_top: false}}
  expect: {verdict: illegal, cites: [I3.4.1]}
- id: hf3-win-auction-no-supports-in-basic-game
  title: No supports in the basic game
  move: {ruleset: hf3, action: win-auction, without: [support], facts: {stated_supports: 1}}
  expect: {verdict: illegal, cites: [R1]}
- id: hf3-win-auction-none-taken-in-basic-game
  title: None taken in the basic game
  move: {ruleset: hf3, action: win-auction, without: [support], facts: {winner: auctioneer, stated_supports: 0}}
  expect: {verdict: legal, cites: [I3.4]}
- id: hf3-look-at-card-back-top-card
  title: The back of a top card
  move: {ruleset: hf3, action: look-at-card, facts: {card: top-of-deck, back: true}}
  expect: {verdict: illegal, cites: [I3.5]}
- id: hf3-look-at-card-back-auctioned-card
  title: The back of the auctioned card
  move: {ruleset: hf3, action: look-at-card, facts: {card: up-for-auction, back: true}}
  expect: {verdict: legal, cites: [I3.5]}
- id: hf3-look-at-card-front-next-card
  title: The front of the next card
  move: {ruleset: hf3, action: look-at-card, facts: {card: under-the-auctioned-card}}
  expect: {verdict: legal, cites: [I3.5]}
- id: hf3-look-at-card-backs-three-recruits
  title: The backs of three recruits
  move: {ruleset: hf3, action: look-at-card, facts: {card: drawn-for-recruit, back: true}}
  expect: {verdict: legal, cites: [I4], says: Everyone may see both sides of}
- id: hf3-hostile-recruit-loyal-colonist-in-anarchy
  title: A loyal Colonist in Anarchy
  move: {ruleset: hf3, action: hostile-recruit, facts: {player: red, colonist_color: red, politics: anarchy, colonists_in_play: 0}}
  expect: {verdict: legal, cites: [I5, I5.4, I5.3], says: Anarchy is still peacetime}
- id: hf3-hostile-recruit-colonist-another-color
  title: A Colonist of another color
  move: {ruleset: hf3, action: hostile-recruit, facts: {player: red, colonist_color: green, politics: start, colonists_in_play: 0}}
  expect: {verdict: illegal, cites: [I5.4]}
- id: hf3-hostile-recruit-not-from-hand
  title: Not from a hand
  move: {ruleset: hf3, action: hostile-recruit, facts: {target_in_hand: true, politics: start, colonists_in_play: 0}}
  expect: {verdict: illegal, cites: [I5]}
- id: hf3-hostile-recruit-at-limit
  title: At the limit
  move: {ruleset: hf3, action: hostile-recruit, facts: {colonists_in_play: 1, politics: start}}
  expect: {verdict: illegal, cites: [I5.1, I7.7]}
- id: hf3-hostile-recruit-robot-at-limit
  title: A robot at the limit
  move: {ruleset: hf3, action: hostile-recruit, facts: {target: robot-colonist, emancipator: you, colonists_in_play: 1, politics: start}}
  expect: {verdict: undecidable, cites: [I5.1]}
- id: hf3-hostile-recruit-robot-follows-emancipator
  title: A robot follows the Emancipator
  move: {ruleset: hf3, action: hostile-recruit, facts: {target: robot-colonist, emancipator: you, politics: start, colonists_in_play: 0}}
  expect: {verdict: legal, cites: [I14.3], says: In peacetime you may take a}
- id: hf3-hostile-recruit-robot-before-emancipation
  title: A robot before emancipation
  move: {ruleset: hf3, action: hostile-recruit, facts: {target: robot-colonist, politics: start, colonists_in_play: 0}}
  expect: {verdict: illegal, cites: [I5.4]}
- id: hf3-hostile-recruit-into-empty-stack
  title: Into an empty stack
  move: {ruleset: hf3, action: hostile-recruit, facts: {cards_in_stack: 0, politics: start, colonists_in_play: 0}}
  expect: {verdict: illegal, cites: [I5.2]}
- id: hf3-hostile-recruit-not-in-war
  title: Not in War
  move: {ruleset: hf3, action: hostile-recruit, facts: {politics: war, colonists_in_play: 0}}
  expect: {verdict: illegal, cites: [I5.3]}
- id: hf3-hostile-recruit-from-emancipator
  title: From the Emancipator
  move: {ruleset: hf3, action: hostile-recruit, facts: {player: red, colonist_color: green, emancipator: victim, politics: start, colonists_in_play: 0}}
  expect: {verdict: legal, cites: [I14.3, I5.4], says: Anyone may take the Emancipator's non-robot}
- id: hf3-hostile-recruit-press-gangs-for-red
  title: Press Gangs for red
  move: {ruleset: hf3, action: hostile-recruit, facts: {player: red, colonist_color: green, politics: press-gangs, colonists_in_play: 0}}
  expect: {verdict: legal, cites: [I5.5], says: Under Press Gangs}
- id: hf3-hostile-recruit-press-gangs-not-for-white
  title: Press Gangs not for white
  move: {ruleset: hf3, action: hostile-recruit, facts: {player: white, colonist_color: green, politics: press-gangs, colonists_in_play: 0}}
  expect: {verdict: illegal, cites: [I5.4]}
- id: hf3-hostile-recruit-press-gangs-against-purple
  title: Press Gangs against purple
  move: {ruleset: hf3, action: hostile-recruit, facts: {player: red, colonist_color: green, politics: press-gangs, opponent_political_bernal: true, colonists_in_play: 0}}
  expect: {verdict: illegal, cites: [I5.4, Q2.9.4]}
- id: hf3-hostile-recruit-group-mind-ignores-loyalty
  title: The Group Mind ignores loyalty
  move: {ruleset: hf3, action: hostile-recruit, facts: {player: red, colonist_color: green, group_mind: true, politics: start, colonists_in_play: 0}}
  expect: {verdict: legal, cites: [Q2.11.9, P2.2], says: A successful Epic Hazard by the}
- id: hf3-research-unpromoted-bernal-lab
  title: An unpromoted Bernal does not lift Paleoconservatism
  move: {ruleset: hf3, action: research, facts: {player: red, politics: paleoconservatism, hand_size: 1,
    bernal_promoted: false, lab: {kind: bernal, science: science}}}
  expect: {verdict: illegal, cites: [I3.7]}
- id: hf3-corner-one-discard
  title: One discard brings a hand of four under the limit
  move: {ruleset: hf3, action: research, facts: {hand_size: 4, discards: 1}}
  expect: {verdict: legal, cites: [G10]}
- id: hf3-002
  title: Recruit after Research
  move: {ruleset: hf3, action: recruit, facts: {player: white, politics: capitalism, already_auctioned: true, hand_size: 1, wt: 6, performer: colonist, colonist_specialties: [finance], stated_surcharge: 1}}
  expect: {verdict: illegal, cites: ["I3.1|I1.1"]}
- id: hf3-120
  title: Recruit without Colonists
  move: {ruleset: hf3, action: recruit, without: [colonist], facts: {player: white, hand_size: 1, crew_specialties: [finance], politics: capitalism}}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-008
  title: A bid with four cards
  move: {ruleset: hf3, action: bid, facts: {player: green, wt: 5, hand_size: 4, highest_bid: 1, bid: 2}}
  expect: {verdict: illegal, cites: [I3.2], figures: {counted_hand: 4}}
- id: hf3-011
  title: Skunkworks and five cards
  move: {ruleset: hf3, action: bid, facts: {player: orange, politics: capitalism, skunkworks: true, bernal_at_home: true, hand_size: 5, wt: 6, highest_bid: 0, bid: 1}}
  expect: {verdict: undecidable, cites: [Q2.2.2]}
- id: hf3-010
  title: The Political Bernal under Paleoconservatism
  move: {ruleset: hf3, action: research, facts: {player: purple, politics: paleoconservatism, lab: none, bernal_promoted: true, hand_size: 2, crew_specialties: [science], deck: thruster}}
  expect: {verdict: legal, cites: [Q2.9.4, I3.7]}
- id: hf3-086
  title: From the Emancipator
  move: {ruleset: hf3, action: hostile-recruit, facts: {player: red, politics: capitalism, emancipator: victim, colonist_color: green, cards_in_stack: 2, colonists_in_play: 0, crew_specialties: [finance]}}
  expect: {verdict: legal, cites: ["I5.4|I14.3"]}
- id: hf3-087
  title: From the Emancipator in War
  move: {ruleset: hf3, action: hostile-recruit, facts: {player: red, politics: war, emancipator: victim, colonist_color: green, cards_in_stack: 2, colonists_in_play: 0}}
  expect: {verdict: illegal, cites: [I5.3]}
- id: hf3-r1-09
  title: Anyone may recruit the emancipator's humans
  move:
    ruleset: hf3
    action: hostile-recruit
    facts: {player: green, politics: capitalism, emancipator: victim, colonist_color: white,
      cards_in_stack: 3, bernal_promoted: false, colonists_in_play: 0}
  expect: {verdict: legal, cites: [I5.4|I14.3]}
- id: hf3-r1-14
  title: What Skunkworks does for a hand of five is only on the card
  move:
    ruleset: hf3
    action: bid
    facts: {player: orange, politics: paleoconservatism, skunkworks: true, bernal_at_home: true,
      hand_size: 5, wt: 4, highest_bid: 1, bid: 3}
  expect: {verdict: undecidable, cites: [Q2.2.2]}
- id: hf3-r1-34
  title: Research under Paleoconservatism turns on a Lab
  move:
    ruleset: hf3
    action: research
    facts: {player: green, politics: paleoconservatism, hand_size: 2, wt: 3}
  expect: {verdict: needs-facts, cites: [I3.7]}
- id: hf3-r3-13
  title: Press Gangs leave the Colonist limit standing
  move:
    ruleset: hf3
    action: hostile-recruit
    facts: {politics: press-gangs, player: red, bernal_promoted: false, colonists_in_play: 1,
      colonist_color: white}
  expect: {verdict: illegal, cites: [I5.1|I7.7]}
- id: hf3-tie-rule-without-tie
  title: The outright high bidder is refused over a tie that did not happen
  move: {ruleset: hf3, action: win-auction, facts: {winner: other-player, winning_bid: 5, auctioneer_bid: 2, best_other_bid: 3, auctioneer_chose: false}}
  expect: {verdict: legal, cites: [I3.4]}
- id: hf3-research-repeated
  title: A repeated Research is a second auction
  move: {ruleset: hf3, action: research, facts: {hand_size: 1, repeated: true}}
  expect: {verdict: illegal, cites: [I3.1]}
- id: hf3-research-colonist-implied
  title: A Colonist's specialties tell who performs
  move: {ruleset: hf3, action: research, facts: {hand_size: 1, colonist_specialties: [finance]}}
  expect: {verdict: illegal, cites: [I1.3]}
- id: hf3-group-mind-out-of-turn
  title: The Group Mind's recruit is an operation
  move: {ruleset: hf3, action: hostile-recruit, facts: {group_mind: true, politics: start, colonists_in_play: 0, moment: opponents-turn}}
  expect: {verdict: illegal, cites: [F]}
- id: hf3-ffts-open-the-check-of-a-bid
  title: FFTs open the check of a bid
  move: {ruleset: hf3, action: bid, facts: {hand_size: 2, bid: 5, home_ffts: 2}}
  expect: {verdict: needs-facts, cites: [I3.3], asks: wt}
- id: hf3-the-crew-cannot-be-the-group-mind
  title: The Crew cannot be the Group Mind
  move: {ruleset: hf3, action: hostile-recruit, facts: {politics: start, player: red, colonist_color: green, colonists_in_play: 0, group_mind: true, performer: crew}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-the-group-mind-does-not-recruit-from-afar
  title: The Group Mind does not recruit from afar
  move: {ruleset: hf3, action: hostile-recruit, facts: {politics: start, player: red, colonist_color: green, colonists_in_play: 0, group_mind: true, performer_elsewhere: true}}
  expect: {verdict: illegal, cites: [P1.4.3]}
