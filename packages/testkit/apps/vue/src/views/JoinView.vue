<script setup>
import { ref } from 'vue';
import AppButton from '../components/AppButton.vue';
import InfoCard from '../components/InfoCard.vue';

const rules = ref(null);
</script>

<template>
  <h1>Join the club</h1>
  <InfoCard title="About you">
    <form class="form" @submit.prevent>
      <label>Full name <input name="name" placeholder="As on your card" /></label>
      <label>Email <input name="email" type="email" /></label>
      <label>
        Pace
        <select name="pace">
          <option>Gentle</option>
          <option>Brisk</option>
        </select>
      </label>
      <div class="actions">
        <AppButton type="submit">Send</AppButton>
        <AppButton id="open-dialog" quiet @click="rules.showModal()">Read the rules</AppButton>
      </div>
    </form>
  </InfoCard>
  <dialog ref="rules" class="rules">
    <h2>Club rules</h2>
    <p>Stay with the group, and leave nothing behind.</p>
    <AppButton @click="rules.close()">Got it</AppButton>
  </dialog>
</template>

<style scoped>
.form {
  display: grid;
  gap: 14px;
  max-width: 420px;
}

label {
  display: grid;
  gap: 4px;
}

input,
select {
  padding: 8px;
  border: 1px solid var(--line);
  font: inherit;
}

.actions {
  display: flex;
  gap: 8px;
}

.rules {
  padding: 24px;
  border: 0;
  border-radius: 8px;
}
</style>
