await game.modules.get("keen-ears").api.openPreparation();
