<script setup>
import AppButton from '../components/AppButton.vue';
import InfoCard from '../components/InfoCard.vue';
</script>

<template>
  <h1>Walk with us</h1>
  <p class="lead">Guided walks every week, for every pace. Your first one is free.</p>
  <div class="actions">
    <AppButton>Become a member</AppButton>
    <AppButton quiet>See the calendar</AppButton>
  </div>
  <div class="columns">
    <InfoCard title="What to bring">
      <ul>
        <li>Sturdy shoes</li>
        <li>Two litres of water</li>
        <li>A warm layer</li>
      </ul>
    </InfoCard>
    <InfoCard title="Where we meet">
      <p>At the north gate of the park, ten minutes before the start.</p>
    </InfoCard>
  </div>
</template>

<style scoped>
.lead {
  color: var(--muted);
  font-size: 19px;
}

.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin-bottom: 32px;
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
  gap: 24px;
}
</style>
