- id: hf2-use-privilege-white-loses-privilege-in-war
  title: White loses its privilege in War
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: launch-fees, player: white, politics: war}}
  expect: {verdict: illegal, cites: [14.2E]}
- id: hf2-use-privilege-red-keeps-privilege-in-anarchy
  title: Red keeps its privilege in Anarchy
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: other-faction-privilege, player: red, politics: anarchy}}
  expect: {verdict: legal, cites: [14.2E], says: Your Faction Privilege is working}
- id: hf2-use-privilege-whites-bernal-at-ganymede-ends
  title: White's Bernal at Ganymede ends launch fees
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: launch-fees, player: white, bernal_at_home: false}}
  expect: {verdict: illegal, cites: [19.3A], remedy: {ersatz_bernal: true}}
- id: hf2-use-privilege-ersatz-restores-privilege
  title: An Ersatz restores the privilege
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: launch-fees, player: white, bernal_at_home: false, ersatz_bernal: true}}
  expect: {verdict: legal, cites: [19.3B], says: Your Faction Privilege is working}
- id: hf2-use-privilege-powersat-pushes-no-gw-thruster
  title: The Powersat pushes no GW thruster
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: powersat, player: green, thruster: gw}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-use-privilege-un-taxes-claim
  title: The UN taxes a claim
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: un-taxes, player: purple, stated_tax: 1}}
  expect: {verdict: legal, cites: ['14.7'], figures: {tax: 1}, says: "The UN's tax in WT: 1, as stated"}
- id: hf2-use-privilege-un-taxes-no-claim-jump
  title: The UN taxes no claim jump
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: un-taxes, player: purple, placed: claim-jump}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-use-privilege-bernal-privilege-survives-war-and
  title: A Bernal Privilege survives War and travel
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: prc-free-pivot, player: red, politics: war, bernal_at_home: false, bernal_promoted: true}}
  expect: {verdict: legal, cites: [19.5A], says: A promoted Bernal keeps its}
- id: hf2-use-privilege-bernal-privilege-needs-promotion
  title: A Bernal Privilege needs promotion
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: bernal-privilege, bernal_promoted: false}}
  expect: {verdict: illegal, cites: [14.2E]}
- id: hf2-use-privilege-greens-bernal-adrift-pushes-nothing
  title: Green's Bernal adrift pushes nothing
  move: {ruleset: hf2, action: use-privilege, facts: {privilege: esa-push-factory, player: green, bernal_promoted: true, bernal_at_home: false, has_dirtside: false}}
  expect: {verdict: illegal, cites: [14.5C]}
- id: hf2-use-privilege-no-privilege-aboard-starship
  title: No privilege aboard a starship
  move: {ruleset: hf2, action: use-privilege, with: [interstellar], facts: {privilege: bernal-privilege, bernal_promoted: true, in_starship: true}}
  expect: {verdict: illegal, cites: [24.1E]}
- id: hf2-use-privilege-bernal-not-yet-aboard-keeps
  title: A Bernal not yet aboard keeps it
  move: {ruleset: hf2, action: use-privilege, with: [interstellar], facts: {privilege: bernal-privilege, bernal_promoted: true}}
  expect: {verdict: legal, cites: [19.5A], says: A promoted Bernal keeps its}
- id: hf2-enforce-policy-green-must-enforce
  title: Green must enforce
  move: {ruleset: hf2, action: enforce-policy, facts: {player: green, in_power: you, enforced: false}}
  expect: {verdict: illegal, cites: ['14.4']}
- id: hf2-enforce-policy-purple-need-not
  title: Purple need not
  move: {ruleset: hf2, action: enforce-policy, facts: {player: purple, in_power: you, enforced: false}}
  expect: {verdict: legal, cites: ['14.4']}
- id: hf2-enforce-policy-egalitarianism-takes-2
  title: Egalitarianism takes 2
  move: {ruleset: hf2, action: enforce-policy, facts: {in_power: you, politics: egalitarianism, stated_levy: 2}}
  expect: {verdict: legal, cites: ['14.4'], figures: {levy: 2}, says: "The levy in WT: 2, as stated"}
- id: hf2-enforce-policy-purples-bernal-immune-to-levy
  title: Purple's Bernal is immune to the levy
  move: {ruleset: hf2, action: enforce-policy, facts: {in_power: you, politics: egalitarianism, opponent_political_bernal: true}}
  expect: {verdict: illegal, cites: [19.5A]}
- id: hf2-enforce-policy-purple-ignores-policy
  title: Purple ignores a policy
  move: {ruleset: hf2, action: enforce-policy, facts: {player: purple, in_power: opponent, enforced: false, bernal_promoted: true}}
  expect: {verdict: legal, cites: [19.5A], says: Purple's promoted Bernal lets it}
- id: hf2-enforce-policy-policys-effect-in-base-game
  title: A policy's effect is in the base game
  move: {ruleset: hf2, action: enforce-policy, facts: {in_power: you, effect_disputed: true}}
  expect: {verdict: undecidable, cites: ['14.4']}
- id: hf2-emancipate-roll-below-count-frees-them
  title: A roll below the count frees them
  move: {ruleset: hf2, action: emancipate, facts: {in_power: you, robots_in_play: 1, purple_cards: 4, roll: 3, stated_success: true}}
  expect: {verdict: legal, cites: ['16.3'], says: "Are the robots emancipated: yes, as stated"}
- id: hf2-emancipate-equal-roll-fails
  title: An equal roll fails
  move: {ruleset: hf2, action: emancipate, facts: {in_power: you, robots_in_play: 1, purple_cards: 3, roll: 3, stated_success: true}}
  expect: {verdict: illegal, cites: ['16.3']}
- id: hf2-emancipate-suffrage-needs-power
  title: Suffrage needs power
  move: {ruleset: hf2, action: emancipate, facts: {in_power: opponent, robots_in_play: 1}}
  expect: {verdict: illegal, cites: ['16.3', '14.4']}
- id: hf2-emancipate-there-one-emancipator
  title: There is one Emancipator
  move: {ruleset: hf2, action: emancipate, facts: {in_power: you, robots_in_play: 1, emancipator: opponent}}
  expect: {verdict: illegal, cites: ['16.3']}
- id: hf2-activism-blue-allows-it
  title: Blue allows it
  move: {ruleset: hf2, action: activism, facts: {sunspot: blue}}
  expect: {verdict: legal, cites: ['16.6']}
- id: hf2-activism-red-does-not
  title: Red does not
  move: {ruleset: hf2, action: activism, facts: {sunspot: red}}
  expect: {verdict: illegal, cites: ['16.6']}
- id: hf2-election-ten-wt-may-be-bid
  title: Ten WT may be bid
  move: {ruleset: hf2, action: election, facts: {bid: 10, wt: 10, spaces_moved: 1}}
  expect: {verdict: legal, cites: [16.6A], figures: {votes: 10}}
- id: hf2-election-eleven-may-not
  title: Eleven may not
  move: {ruleset: hf2, action: election, facts: {bid: 11}}
  expect: {verdict: illegal, cites: [16.6A], remedy: {bid: 10}}
- id: hf2-election-disk-moves-one-spot
  title: The disk moves one spot
  move: {ruleset: hf2, action: election, facts: {bid: 1, spaces_moved: 2}}
  expect: {verdict: illegal, cites: [16.6A]}
- id: hf2-election-cosmonauts-vote-for-their-button
  title: Cosmonauts vote for their button in peace
  move: {ruleset: hf2, action: election, facts: {bid: 1, opponent_bid: 0, colonists: [{owner: you, loyal_to: opponent}], in_power: nobody}}
  expect: {verdict: legal, cites: [16.6A], figures: {votes: 1, opponent_votes: 1, winner: nobody}}
- id: hf2-election-tie-with-nobody-in-power
  title: A tie with nobody in power moves nothing
  move: {ruleset: hf2, action: election, facts: {bid: 1, opponent_bid: 1, in_power: nobody, spaces_moved: 1}}
  expect: {verdict: illegal, cites: [16.6A]}
- id: hf2-election-tie-leaves-disk
  title: A tie leaves the disk
  move: {ruleset: hf2, action: election, facts: {bid: 1, opponent_bid: 1, in_power: nobody, spaces_moved: 0}}
  expect: {verdict: legal, cites: [16.6A]}
- id: hf2-election-colonists-vote-for-their-owner
  title: Colonists vote for their owner in War
  move: {ruleset: hf2, action: election, facts: {bid: 0, opponent_bid: 1, politics: war, colonists: [{owner: you, loyal_to: opponent, votes: 2}], stated_winner: you}}
  expect: {verdict: legal, cites: [16.6A, 20.3B], figures: {votes: 2}}
- id: hf2-election-unfree-robots-have-no-vote
  title: Unfree robots have no vote
  move: {ruleset: hf2, action: election, facts: {emancipator: nobody, bid: 0, politics: war, colonists: [{robot: true}], stated_votes: 1}}
  expect: {verdict: illegal, cites: [16.6A], figures: {votes: 0}}
- id: hf2-election-robots-vote-for-emancipator
  title: Robots vote for the Emancipator
  move: {ruleset: hf2, action: election, facts: {bid: 0, emancipator: you, colonists: [{robot: true, owner: opponent}], stated_votes: 1}}
  expect: {verdict: legal, cites: [20.3B], says: "Your vote count: 1, as stated"}
- id: hf2-election-losers-bid-in-base-game
  title: A loser's bid is in the base game
  move: {ruleset: hf2, action: election, facts: {bid: 1, opponent_bid: 3, bids_returned: true}}
  expect: {verdict: undecidable, cites: ['16.6']}
- id: hf2-antitrust-red-surrenders-one-two-radiators
  title: Red surrenders one of two radiators
  move: {ruleset: hf2, action: antitrust, facts: {in_power: you, largest_set: 2, hand_size: 6}}
  expect: {verdict: legal, cites: ['16.7'], says: The card goes to your}
- id: hf2-antitrust-one-card-no-monopoly
  title: One card is no monopoly
  move: {ruleset: hf2, action: antitrust, facts: {in_power: you, largest_set: 1}}
  expect: {verdict: illegal, cites: ['16.7']}
- id: hf2-antitrust-victim-chooses
  title: The victim chooses
  move: {ruleset: hf2, action: antitrust, facts: {in_power: you, victim_chooses: false}}
  expect: {verdict: illegal, cites: ['16.7']}
- id: hf2-antitrust-anti-trust-needs-power
  title: Anti-Trust needs power
  move: {ruleset: hf2, action: antitrust, facts: {in_power: nobody}}
  expect: {verdict: illegal, cites: ['16.7']}
- id: hf2-politics-antitrust-two-thrusters
  title: Thrusters of two decks and a crew make no pair
  move: {ruleset: hf2, action: antitrust, facts: {in_power: you, victim_hand: [thruster, gw-thruster, crew]}}
  expect: {verdict: illegal, cites: ["16.7"], figures: {largest_set: 1}}
- id: hf2-politics-antitrust-two-colonists
  title: A human and a robot colonist make a pair
  move: {ruleset: hf2, action: antitrust, facts: {in_power: you, victim_hand: [colonist, robot-colonist]}}
  expect: {verdict: legal, cites: ["16.7"], figures: {largest_set: 2}}
- id: hf2-politics-rival-bids-eleven
  title: The rival's bid is capped too
  move: {ruleset: hf2, action: election, facts: {bid: 3, opponent_bid: 11}}
  expect: {verdict: illegal, cites: [16.6A]}
- id: hf2-politics-rival-bids-ten
  title: The rival may bid ten
  move: {ruleset: hf2, action: election, facts: {bid: 3, opponent_bid: 10}}
  expect: {verdict: legal, cites: [16.6A], says: "A secret bid is 10 WT"}
