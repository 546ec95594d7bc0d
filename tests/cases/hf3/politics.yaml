# Model-written cases from the book.
- id: hf3-emancipate-roll-below-purple-cards
  title: A roll below the purple cards
  move: {ruleset: hf3, action: emancipate, facts: {politics: capitalism, player: orange, purple_cards: 4, roll: 3, robots_in_play: 1}}
  expect: {verdict: legal, cites: [I14, I14.1, B19.1], figures: {success: true, odds: 1/2}, says: The player in power may try}
- id: hf3-emancipate-roll-equal-purple-cards
  title: A roll equal to the purple cards
  move: {ruleset: hf3, action: emancipate, facts: {in_power: you, purple_cards: 3, roll: 3, stated_success: true, robots_in_play: 1}}
  expect: {verdict: illegal, cites: [I14.1]}
- id: hf3-emancipate-out-power
  title: Out of power
  move: {ruleset: hf3, action: emancipate, facts: {politics: anti-nuke, player: orange, robots_in_play: 1}}
  expect: {verdict: illegal, cites: [I14, B19.1, B19]}
- id: hf3-emancipate-nobody-in-power-in-anarchy
  title: Nobody is in power in Anarchy
  move: {ruleset: hf3, action: emancipate, facts: {politics: anarchy, robots_in_play: 1}}
  expect: {verdict: illegal, cites: [I14]}
- id: hf3-emancipate-center-color-not-given
  title: The center's color is not given
  move: {ruleset: hf3, action: emancipate, facts: {politics: start, player: purple, robots_in_play: 1}}
  expect: {verdict: undecidable, cites: [B19.1]}
- id: hf3-emancipate-no-robot-in-play
  title: No robot in play
  move: {ruleset: hf3, action: emancipate, facts: {robots_in_play: 0}}
  expect: {verdict: illegal, cites: [I14]}
- id: hf3-emancipate-only-once
  title: Only once
  move: {ruleset: hf3, action: emancipate, facts: {robots_emancipated: true, robots_in_play: 1}}
  expect: {verdict: illegal, cites: [I14.2]}
- id: hf3-antitrust-two-kind-and-full-hand
  title: Two of a kind and a full hand
  move: {ruleset: hf3, action: antitrust, facts: {in_power: you, victim_hand: [colonist, robot-colonist, reactor], card: colonist, hand_size: 6}}
  expect: {verdict: legal, cites: [I16, I16.1, I16.3], says: The player in power may take}
- id: hf3-antitrust-out-power
  title: Out of power
  move: {ruleset: hf3, action: antitrust, facts: {in_power: opponent}}
  expect: {verdict: illegal, cites: [I16]}
- id: hf3-antitrust-thrusters-from-two-decks
  title: Thrusters from two decks
  move: {ruleset: hf3, action: antitrust, facts: {victim_hand: [thruster, gw-thruster, crew]}}
  expect: {verdict: illegal, cites: [I16.1]}
- id: hf3-antitrust-taker-picks
  title: The taker picks
  move: {ruleset: hf3, action: antitrust, facts: {victim_chooses: false}}
  expect: {verdict: illegal, cites: [I16.2]}
- id: hf3-antitrust-odd-card-given
  title: The odd card is given
  move: {ruleset: hf3, action: antitrust, facts: {victim_hand: [thruster, thruster, reactor], card: reactor}}
  expect: {verdict: illegal, cites: [I16.2]}
- id: hf3-antitrust-two-cards-taken
  title: Two cards are taken
  move: {ruleset: hf3, action: antitrust, facts: {cards_taken: 2}}
  expect: {verdict: illegal, cites: [I16]}
- id: hf3-antitrust-against-political-bernal
  title: Against the Political Bernal
  move: {ruleset: hf3, action: antitrust, facts: {in_power: you, largest_set: 2, opponent_political_bernal: true}}
  expect: {verdict: undecidable, cites: [Q2.9.4]}
- id: hf3-election-in-blue-section
  title: In the blue section
  move: {ruleset: hf3, action: election, facts: {occasion: operation, sunspot: blue}}
  expect: {verdict: legal, cites: [I15.1, I15], says: The Election operation may be performed}
- id: hf3-election-in-red-section
  title: In the red section
  move: {ruleset: hf3, action: election, facts: {occasion: operation, sunspot: red}}
  expect: {verdict: illegal, cites: [I15.1, L1.3]}
- id: hf3-election-by-event
  title: By event
  move: {ruleset: hf3, action: election, facts: {occasion: event}}
  expect: {verdict: legal, cites: [L2.5], says: The Election Year event holds an}
- id: hf3-election-at-end-in-any-section
  title: At the end in any section
  move: {ruleset: hf3, action: election, facts: {occasion: end-of-game, sunspot: yellow}}
  expect: {verdict: legal, cites: [N2], says: The game ends with an election}
- id: hf3-election-no-final-election-without-endgame
  title: No final election without the endgame
  move: {ruleset: hf3, action: election, without: [endgame], facts: {occasion: end-of-game}}
  expect: {verdict: illegal, cites: [R7]}
- id: hf3-election-bid-10
  title: A bid of 10
  move: {ruleset: hf3, action: election, facts: {occasion: event, bids: [{player: red, bid: 10, wt: 10}]}}
  expect: {verdict: legal, cites: [I15.2]}
- id: hf3-election-bid-11
  title: A bid of 11
  move: {ruleset: hf3, action: election, facts: {bids: [{player: red, bid: 11}]}}
  expect: {verdict: illegal, cites: [I15.2]}
- id: hf3-election-bid-beyond-purse
  title: A bid beyond the purse
  move: {ruleset: hf3, action: election, facts: {bids: [{player: red, bid: 4, wt: 3}]}}
  expect: {verdict: illegal, cites: [I15.2]}
- id: hf3-election-losers-get-nothing-back
  title: Losers get nothing back
  move: {ruleset: hf3, action: election, facts: {bids_returned: true}}
  expect: {verdict: illegal, cites: [I15.2]}
- id: hf3-election-peacetime-votes-go-by-color
  title: Peacetime votes go by color
  move: {ruleset: hf3, action: election, facts: {occasion: event, bids: [{player: red, bid: 3}, {player: green, bid: 2}], colonists: [{color: green, owner: red, votes: 2}, {robot: true, owner: red, votes: 1}], spaces_moved: 1}}
  expect: {verdict: legal, cites: [I15.3, I15.4], figures: {green_total: 4, red_total: 3, winner: green}, says: The lead is with green}
- id: hf3-election-wartime-votes-go-by-owner
  title: Wartime votes go by owner
  move: {ruleset: hf3, action: election, facts: {occasion: event, politics: war, emancipator: green, bids: [{player: red, bid: 0}, {player: green, bid: 2}], colonists: [{color: green, owner: red, votes: 2}, {robot: true, owner: red, votes: 1}], stated_winner: green}}
  expect: {verdict: illegal, cites: [I15.4, I15.3], figures: {red_votes: 3}}
- id: hf3-election-robots-vote-for-emancipator
  title: Robots vote for the Emancipator
  move: {ruleset: hf3, action: election, facts: {emancipator: green, bids: [{player: green, stated_votes: 0}], colonists: [{robot: true, owner: red, votes: 1}]}}
  expect: {verdict: illegal, cites: [I15.3]}
- id: hf3-election-total-misadded
  title: A total is misadded
  move: {ruleset: hf3, action: election, facts: {bids: [{player: green, bid: 2, loyal_votes: 1, stated_total: 4}]}}
  expect: {verdict: illegal, cites: [I15.4]}
- id: hf3-election-ruler-picks-among-tied
  title: The ruler picks among the tied
  move: {ruleset: hf3, action: election, facts: {occasion: event, politics: capitalism, bids: [{player: red, bid: 2}, {player: green, bid: 2}], tie_broken_by: orange, stated_winner: green}}
  expect: {verdict: legal, cites: [I15.4], says: The lead is with red and}
- id: hf3-election-another-picks-among-tied
  title: Another picks among the tied
  move: {ruleset: hf3, action: election, facts: {politics: capitalism, tie_broken_by: red}}
  expect: {verdict: illegal, cites: [I15.4]}
- id: hf3-election-tie-in-anarchy-moves-nothing
  title: A tie in Anarchy moves nothing
  move: {ruleset: hf3, action: election, facts: {politics: anarchy, bids: [{player: red, bid: 2}, {player: green, bid: 2}], spaces_moved: 1}}
  expect: {verdict: illegal, cites: [I15.4], figures: {winner: nobody}}
- id: hf3-election-clear-win-in-anarchy
  title: A clear win in Anarchy
  move: {ruleset: hf3, action: election, facts: {occasion: event, politics: anarchy, bids: [{player: red, bid: 3}, {player: green, bid: 2}], stated_winner: red}}
  expect: {verdict: legal, cites: [I15.4], says: The lead is with red}
- id: hf3-election-tie-on-center-space
  title: A tie on the center space
  move: {ruleset: hf3, action: election, facts: {occasion: event, bids: [{player: red, bid: 2}, {player: green, bid: 2}], stated_winner: red}}
  expect: {verdict: undecidable, cites: [I15.4]}
- id: hf3-election-disk-moves-two-spaces
  title: The disk moves two spaces
  move: {ruleset: hf3, action: election, facts: {spaces_moved: 2}}
  expect: {verdict: illegal, cites: [I15.4]}
- id: hf3-election-observers-declare-late
  title: The Observers declare late
  move: {ruleset: hf3, action: election, facts: {observers_declare_late: true}}
  expect: {verdict: illegal, cites: [Q2.11.23]}
- id: hf3-use-privilege-cycler-for-another-player
  title: Cycler for another player
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: cycler, for_opponent: true}}
  expect: {verdict: legal, cites: [D6, Q2.2.3], says: A faction privilege works with the}
- id: hf3-use-privilege-with-crew-in-hand
  title: With the Crew in hand
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: other-faction-privilege, crew_in_hand: true}}
  expect: {verdict: legal, cites: [Q2.2]}
- id: hf3-use-privilege-in-anarchy
  title: In Anarchy
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: powersat, politics: anarchy}}
  expect: {verdict: illegal, cites: [B19.4, Q2.2]}
- id: hf3-use-privilege-away-from-home
  title: Away from home
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: skunkworks, bernal_at_home: false}}
  expect: {verdict: illegal, cites: [Q2.2, B11]}
- id: hf3-use-privilege-ersatz-bernal-restores-it
  title: An Ersatz-Bernal restores it
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: powersat, bernal_at_home: false, ersatz_bernal: true, for_opponent: true}}
  expect: {verdict: legal, cites: [Q2.2.1, D6]}
- id: hf3-use-privilege-another-faction
  title: Another faction's
  move: {ruleset: hf3, action: use-privilege, facts: {on_your_card: false}}
  expect: {verdict: illegal, cites: [Q2.2]}
- id: hf3-use-privilege-skunkworks-for-another-player
  title: Skunkworks for another player
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: skunkworks, for_opponent: true}}
  expect: {verdict: illegal, cites: [D6]}
- id: hf3-use-privilege-powersat-on-top-push
  title: Powersat on top of a push
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: powersat, already_pushed: true}}
  expect: {verdict: illegal, cites: [Q2.2.1]}
- id: hf3-use-privilege-cycler-near-earth
  title: Cycler near Earth
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: cycler}}
  expect: {verdict: legal, cites: [Q2.2.3]}
- id: hf3-use-privilege-cycler-after-roll
  title: Cycler after the roll
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: cycler, after_rolling: true}}
  expect: {verdict: illegal, cites: [Q2.2.3]}
- id: hf3-use-privilege-red-declares-war-from-anarchy
  title: Red declares War from Anarchy
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: war-declaration, player: red, politics: anarchy}}
  expect: {verdict: legal, cites: [Q2.2.4], says: Red's war declaration is not lost}
- id: hf3-use-privilege-red-declares-war-in-mid
  title: Red declares War in mid turn
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: war-declaration, player: red, politics: anarchy, start_of_turn: false}}
  expect: {verdict: illegal, cites: [Q2.2.4]}
- id: hf3-use-privilege-bernal-privilege-in-war
  title: A Bernal privilege in War
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: true, politics: war}}
  expect: {verdict: legal, cites: [Q2.9], says: A promoted Bernal's privilege works wherever}
- id: hf3-use-privilege-bernal-privilege-before-promotion
  title: A Bernal privilege before promotion
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege}}
  expect: {verdict: illegal, cites: [Q2.9, B2]}
- id: hf3-use-privilege-no-bernal-privilege-without-module
  title: No Bernal privilege without the module
  move: {ruleset: hf3, action: use-privilege, without: [bernal], facts: {privilege: bernal-privilege}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-commit-felony-hijack-in-war
  title: A hijack in War
  move: {ruleset: hf3, action: commit-felony, facts: {felony: hijack-to-promote, politics: war, human_present: true}}
  expect: {verdict: legal, cites: [B6, B19.3, O1], says: This is a felony that you}
- id: hf3-commit-felony-hijack-by-privilege
  title: A hijack by privilege
  move: {ruleset: hf3, action: commit-felony, facts: {felony: hijack-to-refuel, politics: capitalism, felony_privilege: true, human_present: true}}
  expect: {verdict: legal, cites: [B6]}
- id: hf3-commit-felony-hijack-in-peacetime
  title: A hijack in peacetime
  move: {ruleset: hf3, action: commit-felony, facts: {felony: hijack-to-refuel, politics: start}}
  expect: {verdict: illegal, cites: [B6]}
- id: hf3-commit-felony-human-lets-it-pass
  title: A human lets it pass
  move: {ruleset: hf3, action: commit-felony, facts: {felony: claim-jump, politics: anarchy, human_present: true, opposing_human: true, opponent_objects: false}}
  expect: {verdict: legal, cites: [B6, B19.2]}
- id: hf3-commit-felony-claim-with-factory
  title: A claim with a factory
  move: {ruleset: hf3, action: commit-felony, facts: {felony: claim-jump, politics: anarchy, factory_on_claim: true}}
  expect: {verdict: illegal, cites: [B6, G6]}
- id: hf3-commit-felony-hijack-for-production
  title: A hijack for production
  move: {ruleset: hf3, action: commit-felony, facts: {felony: hijack-for-anything-else, politics: anarchy}}
  expect: {verdict: illegal, cites: [B6]}
- id: hf3-commit-felony-murder-cannot-stopped
  title: Murder cannot be stopped
  move: {ruleset: hf3, action: commit-felony, facts: {felony: murder, politics: anarchy, opposing_human: true}}
  expect: {verdict: legal, cites: [B6.1, B6.2], says: A felon's Murder needs no second}
- id: hf3-commit-felony-murder-by-convicts
  title: Murder by the Convicts
  move: {ruleset: hf3, action: commit-felony, facts: {felony: murder, politics: start, felony_card: true}}
  expect: {verdict: legal, cites: [Q2.11.4]}
- id: hf3-commit-felony-murder-in-peacetime
  title: Murder in peacetime
  move: {ruleset: hf3, action: commit-felony, facts: {felony: murder, politics: start}}
  expect: {verdict: illegal, cites: [B6, C3.9]}
- id: hf3-antitrust-no-power-in-war
  title: Nobody is in power in War
  move: {ruleset: hf3, action: antitrust, facts: {in_power: you, politics: war, largest_set: 2}}
  expect: {verdict: illegal, cites: [I16]}
- id: hf3-election-event-out-of-season
  title: No Election Year in the red section
  move: {ruleset: hf3, action: election, facts: {occasion: event, sunspot: red}}
  expect: {verdict: illegal, cites: [L2.5]}
- id: hf3-election-event-in-season
  title: An Election Year in the blue section
  move: {ruleset: hf3, action: election, facts: {occasion: event, sunspot: blue}}
  expect: {verdict: legal, cites: [L2.5]}
- id: hf3-election-surcharge-before-bid
  title: The surcharge leaves less to bid
  move: {ruleset: hf3, action: election, facts: {occasion: operation, sunspot: blue, player: red, wt: 5,
    performer: colonist, colonist_specialties: [finance], bids: [{player: red, bid: 5}]}}
  expect: {verdict: illegal, cites: [I15.2]}
- id: hf3-election-all-that-is-left
  title: The caller may bid all that is left
  move: {ruleset: hf3, action: election, facts: {occasion: operation, sunspot: blue, player: red, wt: 5,
    performer: colonist, colonist_specialties: [finance], bids: [{player: red, bid: 4}, {player: white,
    bid: 7}]}}
  expect: {verdict: legal, cites: [I15.4]}
- id: hf3-privilege-cycler-not-red
  title: Red has no Cycler
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: cycler, player: red}}
  expect: {verdict: illegal, cites: [Q2.2]}
- id: hf3-privilege-red-bernal
  title: Red's Bernal privilege is named
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege, player: red,
    ersatz_bernal: true}}
  expect: {verdict: legal, cites: [Q2.9.5]}
- id: hf3-felony-owner-defends
  title: The owner's human always defends a claim
  move: {ruleset: hf3, action: commit-felony, facts: {felony: claim-jump, politics: war,
    human_present: true, owner_defends: true, opponent_objects: false}}
  expect: {verdict: illegal, cites: [G6]}
- id: hf3-corner-bernal-green
  title: Green's promoted Bernal has its own privilege
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: true, player: green}}
  expect: {verdict: legal, cites: [Q2.9.2]}
- id: hf3-corner-bernal-orange
  title: Orange's promoted Bernal has its own privilege
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: true, player: orange}}
  expect: {verdict: legal, cites: [Q2.9.3]}
- id: hf3-corner-bernal-purple
  title: Purple's promoted Bernal has its own privilege
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: true, player: purple}}
  expect: {verdict: legal, cites: [Q2.9.4]}
- id: hf3-corner-bernal-red
  title: Red's promoted Bernal has its own privilege
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: true, player: red}}
  expect: {verdict: legal, cites: [Q2.9.5]}
- id: hf3-corner-bernal-white
  title: White's promoted Bernal has its own privilege
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: true, player: white}}
  expect: {verdict: legal, cites: [Q2.9.6]}
- id: hf3-088
  title: Orange breaks a tie
  move: {ruleset: hf3, action: election, facts: {occasion: operation, sunspot: blue, politics: capitalism, bids: [{player: green, bid: 3}, {player: white, bid: 5}, {player: orange, bid: 0}], colonists: [{color: green, owner: white, votes: 2}], tie_broken_by: orange, stated_winner: green, spaces_moved: 1}}
  expect: {verdict: legal, cites: [I15.3, I15.4], figures: {green_total: 5, white_total: 5}}
- id: hf3-089
  title: Three unknown patents
  move: {ruleset: hf3, action: antitrust, facts: {player: green, in_power: you, hand_size: 5, crew_specialties: [finance]}}
  expect: {verdict: needs-facts, cites: [I16.1], asks: largest_set}
- id: hf3-090
  title: A roll equal to the purple cards
  move: {ruleset: hf3, action: emancipate, facts: {player: white, in_power: you, robots_in_play: 1, purple_cards: 3, roll: 3, stated_success: true}}
  expect: {verdict: illegal, cites: [I14.1], figures: {success_in_6: 2}}
- id: hf3-r2-21
  title: Colonists vote by color, and the ruler breaks the tie
  move:
    ruleset: hf3
    action: election
    facts: {occasion: already-under-way, sunspot: blue, ruler: orange, bids: [{player: white, bid: 3}, {player: green, bid: 5}], colonists: [{color: white, owner: green, votes: 1}, {color: white, owner: green, votes: 1}], tie_broken_by: orange, stated_winner: white, spaces_moved: 1}
  expect: {verdict: legal, cites: [I15.3, I15.4]}
- id: hf3-r2-23
  title: Antitrust with a full hand
  move:
    ruleset: hf3
    action: antitrust
    facts: {player: white, in_power: you, hand_size: 5, victim_hand: [radiator, radiator, thruster], card: radiator, victim_chooses: true}
  expect: {verdict: legal, cites: [I16.3, I16.1|I16.2|I16]}
- id: hf3-r2-more-privilege-no-bernal
  title: A faction privilege needs no Bernal without the module
  move:
    ruleset: hf3
    action: use-privilege
    without: [bernal]
    facts: {privilege: cycler, player: purple}
  expect: {verdict: legal, cites: [R3]}
- id: hf3-r3-24
  title: An emancipation roll equal to the purple cards fails
  move:
    ruleset: hf3
    action: emancipate
    facts: {in_power: you, robots_in_play: 1, purple_cards: 4, roll: 4, stated_success: true}
  expect: {verdict: illegal, cites: [I14.1]}
- id: hf3-r3-36
  title: An Election operation asks for the season
  move:
    ruleset: hf3
    action: election
    facts: {occasion: operation, player: white, wt: 5}
  expect: {verdict: needs-facts, cites: [I15.1]}
- id: hf3-setup-antitrust-colonist
  title: Antitrust takes no Colonist without the module
  move:
    ruleset: hf3
    action: antitrust
    without: [colonist]
    facts: {in_power: you, largest_set: 2, card: colonist}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-antitrust-red-under-capitalism
  title: Red is not in power under Capitalism
  move: {ruleset: hf3, action: antitrust, facts: {in_power: you, politics: capitalism, player: red, largest_set: 2}}
  expect: {verdict: illegal, cites: [I16, B19.1]}
- id: hf3-antitrust-hand-beats-total
  title: The hand beats a claim of two alike
  move: {ruleset: hf3, action: antitrust, facts: {in_power: you, largest_set: 2, victim_hand: [thruster, refinery]}}
  expect: {verdict: illegal, cites: [I16.1]}
- id: hf3-emancipate-red-under-capitalism
  title: Red cannot emancipate under Capitalism
  move: {ruleset: hf3, action: emancipate, facts: {in_power: you, politics: capitalism, player: red, robots_in_play: 1}}
  expect: {verdict: illegal, cites: [I14]}
- id: hf3-election-winner-asks-bids
  title: A winner is not checked without the bids
  move: {ruleset: hf3, action: election, facts: {occasion: event, stated_winner: red}}
  expect: {verdict: needs-facts, cites: [I15.4], asks: bids}
- id: hf3-felony-by-listed-privilege
  title: The Crew's band allows felonies
  move: {ruleset: hf3, action: commit-felony, facts: {felony: murder, politics: start, crew_privileges: [allows-felonies]}}
  expect: {verdict: legal, cites: [B6]}
- id: hf3-skunkworks-for-red
  title: Red has no Skunkworks
  move: {ruleset: hf3, action: use-privilege, facts: {privilege: skunkworks, player: red}}
  expect: {verdict: illegal, cites: [Q2.2]}
- id: hf3-claimed-votes-need-their-colonists
  title: Claimed votes need their Colonists
  move: {ruleset: hf3, action: election, facts: {occasion: event, bids: [{player: red, bid: 2, stated_votes: 3}]}}
  expect: {verdict: needs-facts, cites: [I15.3], asks: colonists}
- id: hf3-the-extra-cost-comes-out-of-the-callers-bid
  title: The extra cost comes out of the caller's bid
  move: {ruleset: hf3, action: election, facts: {occasion: operation, sunspot: blue, player: red, performer: colonist, colonist_specialties: [finance], bids: [{player: red, bid: 3, wt: 3}]}}
  expect: {verdict: illegal, cites: [I15.2]}
- id: hf3-antitrust-never-takes-a-crew
  title: Antitrust never takes a Crew
  move: {ruleset: hf3, action: antitrust, facts: {in_power: you, largest_set: 2, card: crew}}
  expect: {verdict: illegal, cites: [I16.2]}
