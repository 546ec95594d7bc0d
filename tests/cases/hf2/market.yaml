# Model-written moves for: free-market, income, trade.

- id: hf2-free-market-hand-card-fetches-politys-value
  title: A hand card fetches the polity's value
  move: {ruleset: hf2, action: free-market, facts: {sold_from: hand, chart_price: 5, stated_price: 5}}
  expect: {verdict: legal, cites: [14.4A], figures: {price: 5}, says: "The price in WT: 5, as stated"}
- id: hf2-free-market-crew-never-sold
  title: A crew is never sold
  move: {ruleset: hf2, action: free-market, facts: {sold_from: hand, card: crew}}
  expect: {verdict: illegal, cites: [14.4A]}
- id: hf2-free-market-black-card-in-leo-fetches
  title: A black card in LEO fetches the track
  move: {ruleset: hf2, action: free-market, facts: {sold_from: leo, factories: 2, stated_price: 8}}
  expect: {verdict: legal, cites: [14.4B, 14.2D], figures: {price: 8}, says: "What the seller receives in WT: 8, as stated"}
- id: hf2-free-market-white-card-in-space-does
  title: A white card in space does not sell
  move: {ruleset: hf2, action: free-market, facts: {sold_from: leo, side: white}}
  expect: {verdict: illegal, cites: [14.4B]}
- id: hf2-free-market-hand-only-card-does-not
  title: A hand-only card does not sell in LEO
  move: {ruleset: hf2, action: free-market, facts: {sold_from: leo, hand_sale_only: true}}
  expect: {verdict: illegal, cites: [14.4B]}
- id: hf2-free-market-hiiper-does-not-sell
  title: The HIIPER does not sell
  move: {ruleset: hf2, action: free-market, facts: {sold_from: leo, card: freighter, beam_rider: true}}
  expect: {verdict: illegal, cites: [18.3B]}
- id: hf2-free-market-hiiper-in-hand-open
  title: The HIIPER in hand is open
  move: {ruleset: hf2, action: free-market, facts: {sold_from: hand, card: freighter, beam_rider: true}}
  expect: {verdict: undecidable, cites: [18.3B]}
- id: hf2-free-market-d-freighter-sells-at-c
  title: A D freighter sells at a C Bernal
  move: {ruleset: hf2, action: free-market, facts: {sold_from: opponents-bernal, card: freighter, spectral_type: D, dirtsides: [C], factories: 1}}
  expect: {verdict: legal, cites: [19.5C], figures: {price: 9, owner_fee: 1, destination: hand}, says: A promoted Bernal with dirtsides}
- id: hf2-free-market-your-own-bernal-saturates
  title: Your own Bernal saturates
  move: {ruleset: hf2, action: free-market, facts: {sold_from: own-bernal, spectral_type: S, dirtsides: [C], track: 6, stated_destination: hand}}
  expect: {verdict: illegal, cites: [19.5C], figures: {price: 6}}
- id: hf2-free-market-bernal-buys-no-local-product
  title: A Bernal buys no local product
  move: {ruleset: hf2, action: free-market, facts: {sold_from: own-bernal, spectral_type: C, dirtsides: [S, C]}}
  expect: {verdict: illegal, cites: [19.5C]}
- id: hf2-free-market-bernal-with-no-dirtside-buys
  title: A Bernal with no dirtside buys nothing
  move: {ruleset: hf2, action: free-market, facts: {sold_from: own-bernal, dirtsides: []}}
  expect: {verdict: illegal, cites: [19.5C]}
- id: hf2-free-market-named-politys-value-on-end
  title: A named polity's value is on the end page
  move: {ruleset: hf2, action: free-market, facts: {sold_from: hand, politics: capitalism, stated_price: 5}}
  expect: {verdict: undecidable, cites: [14.4A]}
- id: hf2-free-market-players-chart-settles-value
  title: The player's chart settles the value
  move: {ruleset: hf2, action: free-market, facts: {sold_from: hand, politics: capitalism, chart_price: 6, stated_price: 5}}
  expect: {verdict: illegal, cites: [14.4A], figures: {price: 6}}
- id: hf2-free-market-unnamed-politys-value-asked
  title: An unnamed polity's value is asked
  move: {ruleset: hf2, action: free-market, facts: {sold_from: hand, stated_price: 5}}
  expect: {verdict: needs-facts, cites: [14.4A], asks: chart_price}
- id: hf2-019
  title: A D freighter sells at a C Bernal
  move: {ruleset: hf2, action: free-market, facts: {sold_from: opponents-bernal, card: freighter, spectral_type: D, stated_owner_fee: 1, dirtsides: [C, C], track: 10, stated_price: 9}}
  expect: {verdict: legal, cites: [19.5C]}
  figure_names: {seller_wt: price, owner_wt: owner_fee}
- id: hf2-020
  title: Not at one with a D dirtside
  move: {ruleset: hf2, action: free-market, facts: {sold_from: opponents-bernal, card: freighter, spectral_type: D, stated_owner_fee: 1, dirtsides: [C, D], track: 8, stated_price: 7}}
  expect: {verdict: illegal, cites: [19.5C]}
- id: hf2-r1-01
  title: A card for hand sale only is not sold in LEO
  move:
    ruleset: hf2
    action: free-market
    facts: {player: orange, sold_from: leo, side: black, hand_sale_only: true}
  expect: {verdict: illegal, cites: ["14.4B"]}
- id: hf2-r1-02
  title: The owner of the buying Bernal takes one WT
  move:
    ruleset: hf2
    action: free-market
    facts: {player: green, sold_from: opponents-bernal, side: black, spectral_type: M, dirtsides: [C],
      buyer_promoted: true, track: 8}
  expect: {verdict: legal, cites: ["19.5C"], figures: {price: 7, owner_fee: 1}}
- id: hf2-r1-03
  title: A promoted Bernal with no dirtside buys nothing
  move:
    ruleset: hf2
    action: free-market
    facts: {player: purple, sold_from: own-bernal, side: black, spectral_type: S, dirtsides: [],
      buyer_promoted: true, bernal_promoted: true, bernal_at_home: true}
  expect: {verdict: illegal, cites: ["19.5C|14.4B"]}
- id: hf2-r1-30
  title: The price of a hand card is on the missing end page
  move:
    ruleset: hf2
    action: free-market
    facts: {player: purple, sold_from: hand, card: radiator, politics: capitalism, chart_price: null,
      stated_price: 5}
  expect: {verdict: undecidable, cites: ["14.4A"]}
- id: hf2-r2-28
  title: A sale at a Bernal turns on its dirtside's type
  move:
    ruleset: hf2
    action: free-market
    facts: {player: green, card: refinery, side: black, sold_from: opponents-bernal, buyer_promoted: true, spectral_type: V, track: 8}
  expect: {verdict: needs-facts, cites: [19.5C]}
- id: hf2-r3-27
  title: A sale at a Bernal turns on its dirtsides
  move: {ruleset: hf2, action: free-market, facts: {player: green, sold_from: opponents-bernal, card: refinery, side: black, spectral_type: C, buyer_promoted: true}}
  expect: {verdict: needs-facts, cites: ["19.5C"]}
- id: hf2-sell-at-own-unpromoted-bernal
  title: A sale at my own Bernal, said to be unpromoted
  move: {ruleset: hf2, action: free-market, facts: {sold_from: own-bernal, bernal_promoted: false, dirtsides: [C], spectral_type: D, track: 10, stated_price: 10}}
  expect: {verdict: illegal, cites: [19.5C]}
- id: hf2-free-market-factories-outweigh-misread-track
  title: The factories outweigh a misread track
  move: {ruleset: hf2, action: free-market, facts: {sold_from: leo, track: 10, factories: 3}}
  expect: {verdict: illegal, cites: [14.2D], figures: {price: 6}}
- id: hf2-022
  title: A colonist just boosted cannot work
  move: {ruleset: hf2, action: income, facts: {performer: colonist, colonist_specialties: [engineering], arrived_this_turn: true, wt: 4, stated_surcharge: 1}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-r1-08
  title: A scientist in the promoted Orange Bernal takes income
  move:
    ruleset: hf2
    action: income
    facts: {player: orange, bernal_promoted: true, performer: colonist, colonist_specialties: [science],
      performer_at_bernal: true, wt: 3, stated_surcharge: 1}
  expect: {verdict: legal, cites: ["19.5A"]}
- id: hf2-r2-03
  title: The Shimizu Marketplace outlasts a move and Anarchy
  move:
    ruleset: hf2
    action: income
    facts: {player: orange, bernal_promoted: true, bernal_at_home: false, ersatz_bernal: false, politics: anarchy, performer: colonist, colonist_specialties: [science], performer_at_bernal: true, wt: 1, stated_surcharge: 1}
  expect: {verdict: legal, cites: [19.5A]}
- id: hf2-income-crew-takes-income-for-nothing
  title: A crew takes income for nothing
  move: {ruleset: hf2, action: income, facts: {performer: crew, stated_income: 2}}
  expect: {verdict: legal, cites: ['16.0'], figures: {income: 2}, says: "Income in WT: 2, as stated"}
- id: hf2-income-engineer-costs-1-wt
  title: An engineer costs 1 WT
  move: {ruleset: hf2, action: income, facts: {performer: colonist, colonist_specialties: [engineering], wt: 1}}
  expect: {verdict: legal, cites: [16.0A, 20.3A], figures: {surcharge: 1}, says: A colonist with engineering may}
- id: hf2-income-colonist-must-be-paid
  title: A colonist must be paid
  move: {ruleset: hf2, action: income, facts: {performer: colonist, colonist_specialties: [engineering], wt: 0}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-income-scientist-takes-no-income
  title: A scientist takes no income
  move: {ruleset: hf2, action: income, facts: {performer: colonist, colonist_specialties: [science]}}
  expect: {verdict: illegal, cites: [16.0A, 20.3A], remedy: {performer: crew}}
- id: hf2-income-robot-with-no-icon-does
  title: A robot with no icon does nothing
  move: {ruleset: hf2, action: income, facts: {performer: colonist, colonist_specialties: []}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-income-any-colonist-earns-in-oranges
  title: Any colonist earns in Orange's Bernal
  move: {ruleset: hf2, action: income, facts: {performer: colonist, colonist_specialties: [science], player: orange, performer_at_bernal: true, bernal_promoted: true}}
  expect: {verdict: legal, cites: [19.5A]}
- id: hf2-income-colonist-in-hand-does-nothing
  title: A colonist in hand does nothing
  move: {ruleset: hf2, action: income, facts: {performer: colonist-in-hand}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-income-new-colonist-waits-turn
  title: A new colonist waits a turn
  move: {ruleset: hf2, action: income, facts: {performer: colonist, arrived_this_turn: true}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-income-tourism-gives-crew-second
  title: Tourism gives the crew a second
  move: {ruleset: hf2, action: income, facts: {performer: crew, already_operated: true, space_tourism: true}}
  expect: {verdict: legal, cites: ['16.0']}
- id: hf2-income-tourism-gives-colonist-none
  title: Tourism gives a colonist none
  move: {ruleset: hf2, action: income, facts: {performer: colonist, already_operated: true, space_tourism: true}}
  expect: {verdict: illegal, cites: ['16.0']}
- id: hf2-income-not-in-mid-move
  title: Not in mid-move
  move: {ruleset: hf2, action: income, facts: {moment: during-movement}}
  expect: {verdict: illegal, cites: ['16.0']}
- id: hf2-income-no-colonists-without-module
  title: No colonists without the module
  move: {ruleset: hf2, action: income, without: [colonist], facts: {performer: colonist}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-income-werners-colonists-are-paid-by
  title: Werner's colonists are paid by age
  move: {ruleset: hf2, action: income, with: [werners-star], facts: {performer: colonist, colonist_specialties: [engineering], performer_age: 3, stated_surcharge: 1}}
  expect: {verdict: illegal, cites: [22.4A], figures: {surcharge: 3}}
- id: hf2-income-werners-robots-cost-1
  title: Werner's robots cost 1
  move: {ruleset: hf2, action: income, with: [werners-star], facts: {performer: colonist, colonist_specialties: [engineering], robot_performer: true, stated_surcharge: 1}}
  expect: {verdict: legal, cites: [16.0A], says: "The operation's cost in WT: 1, as stated"}
- id: hf2-trade-ability-may-be-rented
  title: An ability may be rented
  move: {ruleset: hf2, action: trade, facts: {item: colonist-ability}}
  expect: {verdict: legal, cites: [20.3E], says: A colonist's special ability may}
- id: hf2-trade-lab-may-be-lent
  title: A Lab may be lent
  move: {ruleset: hf2, action: trade, facts: {item: lab-use}}
  expect: {verdict: legal, cites: ['16.2'], says: A player may let another}
- id: hf2-trade-other-deals-are-in-base
  title: Other deals are in the base game
  move: {ruleset: hf2, action: trade, facts: {item: cards}}
  expect: {verdict: undecidable, cites: ['14.0']}
